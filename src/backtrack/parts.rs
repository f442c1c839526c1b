//! The table of what strategies are made of: each part's name, and what it adds to a step's cost.
//!
//! A cost is in rough nanoseconds of WebAssembly. It sizes the slices of long work, and stands in
//! for a clock in the generator, so changing one can change the puzzle that a stored seed gives.

/// Declares an enum whose variants are each `Variant = "name"`, and perhaps `costs 10`.
macro_rules! named {
    ($(#[$doc:meta])* $part:ident { $($(#[$about:meta])* $variant:ident = $name:literal costs $cost:literal,)+ }) => {
        named! { $(#[$doc])* $part { $($(#[$about])* $variant = $name,)+ } }

        impl $part {
            pub(super) const fn cost(self) -> u64 {
                [$($cost),+][self as usize]
            }
        }
    };
    ($(#[$doc:meta])* $part:ident { $($(#[$about:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum $part {
            $($(#[$about])* #[serde(rename = $name)] $variant,)+
        }

        impl $part {
            /// Every one, in the order that they are listed in.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// Its name in the API, the element and the console.
            pub const fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }
    };
}

named! {
    /// Which cell is filled next: the variable ordering. Ties go to the first cell.
    CellRule {
        /// The first empty cell.
        #[default]
        First = "first" costs 10,
        /// Minimum remaining values: the smallest domain among all empty cells.
        Mrv = "mrv" costs 30,
        /// As `Mrv`, but ties go to the cell with the most empty peers.
        MrvDegree = "mrv-degree" costs 50,
        /// The scan of [`Preset::Forward`].
        Forward = "forward" costs 30,
        /// The scan of [`Preset::Optimized`].
        Optimized = "optimized" costs 50,
        /// The scan of [`Preset::Book`].
        Book = "book" costs 100,
        /// The scan of [`Preset::Singles`].
        Singles = "singles" costs 200,
    }
}

named! {
    /// Which digit is tried first: the value ordering.
    DigitOrder {
        /// The lowest.
        #[default]
        Ascending = "ascending" costs 0,
        /// Least constraining value: the one that the fewest empty peers have in their domains.
        Lcv = "lcv" costs 30,
    }
}

named! {
    /// How far the search looks ahead before each choice.
    Inference {
        /// Not at all: only a chosen cell with an empty domain is a dead end.
        #[default]
        None = "none" costs 0,
        /// Forward checking: any empty domain is a dead end.
        Fc = "fc" costs 15,
        /// Maintaining arc consistency: a value stays only while each peer has one that allows it.
        Mac = "mac" costs 40,
        /// As `Mac`, and a digit with one place left in a unit becomes that cell's only value.
        Norvig = "norvig" costs 120,
    }
}

named! {
    /// The five strategies that have a name of their own.
    Preset {
        /// The first empty cell.
        #[default]
        Naive = "naive",
        /// As `Naive`, after checking that the latest placement left its peers a candidate each.
        Forward = "forward",
        /// The cell with the fewest candidates. The scan stops at a cell with one or none.
        Optimized = "optimized",
        /// `Optimized` as a well-known book's code has it: its scan never counts the highest digit.
        Book = "book",
        /// As `Optimized`, but before a guess it looks for a digit with one place left in a unit.
        Singles = "singles",
    }
}

impl Preset {
    pub(super) const fn cell_rule(self) -> CellRule {
        match self {
            Self::Naive => CellRule::First,
            Self::Forward => CellRule::Forward,
            Self::Optimized => CellRule::Optimized,
            Self::Book => CellRule::Book,
            Self::Singles => CellRule::Singles,
        }
    }
}

impl CellRule {
    /// Whether it combines with any digit order and inference. A preset's own scan does not.
    pub const fn combines(self) -> bool {
        !matches!(self, Self::Forward | Self::Optimized | Self::Book | Self::Singles)
    }
}
