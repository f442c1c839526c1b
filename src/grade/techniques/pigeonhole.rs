//! The one argument behind naked subsets, hidden subsets and fish.

/// Nine things each need a slot of their own, and `options[i]` has a bit for each slot that thing
/// `i` could take, or none once it is settled. If `size` things have only `size` slots between
/// them, no other thing can have one of those.
///
/// Returns the options that the first useful such group rules out, as (thing, slot).
pub fn ruled_out(options: [u16; 9], size: u32) -> Option<impl Iterator<Item = (usize, usize)>> {
    let (things, slots) = complete(&options, size, 0, 0, 0)?;
    let all = (0..81).map(|index| (index / 9, index % 9));
    Some(all.filter(move |&(thing, slot)| {
        things >> thing & 1 == 0 && (options[thing] & slots) >> slot & 1 == 1
    }))
}

/// Adds things from `next` on to the group `things`, which has `slots` between them.
fn complete(
    options: &[u16; 9],
    size: u32,
    next: usize,
    things: u16,
    slots: u16,
) -> Option<(u16, u16)> {
    if things.count_ones() == size {
        let useful = (0..9).any(|thing| things >> thing & 1 == 0 && options[thing] & slots != 0);
        return useful.then_some((things, slots));
    }
    (next..9)
        .filter(|&thing| options[thing] != 0 && (slots | options[thing]).count_ones() <= size)
        .find_map(|thing| {
            complete(options, size, thing + 1, things | 1 << thing, slots | options[thing])
        })
}

/// The same options from the other side: the things that could take each slot.
pub fn transposed(options: [u16; 9]) -> [u16; 9] {
    std::array::from_fn(|slot| {
        (0..9).fold(0, |things, thing| things | (options[thing] >> slot & 1) << thing)
    })
}
