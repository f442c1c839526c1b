//! A strategy as data: a cell rule, a digit order and an inference.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{CellRule, DigitOrder, Inference, Preset};

/// One of the five presets, or a combination of the textbook's parts.
///
/// ```
/// use undoku::backtrack::{CellRule, DigitOrder, Inference, Strategy};
///
/// let strategy = Strategy::new(CellRule::MrvDegree, DigitOrder::Lcv, Inference::Fc).unwrap();
/// assert_eq!(strategy.to_string(), "mrv-degree-lcv-fc");
/// assert_eq!("mrv-degree-lcv-fc".parse(), Ok(strategy));
/// assert_eq!(Strategy::all().count(), 5 + 24);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Strategy {
    preset: Option<Preset>,
    cell_rule: CellRule,
    digit_order: DigitOrder,
    inference: Inference,
}

/// A strategy's name and parts, as a front end reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StrategyInfo {
    /// The strategy, which is serialized as its name.
    pub name: Strategy,
    /// Whether it is one of the five with a name of their own.
    pub is_preset: bool,
    /// Which cell it fills next.
    pub cell_rule: CellRule,
    /// Which digit it tries first.
    pub digit_order: DigitOrder,
    /// How far it looks ahead.
    pub inference: Inference,
    /// Whether it has no meaning for queens.
    pub is_sudoku_only: bool,
}

/// The error for an unknown strategy name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename = "unknownStrategy")]
#[error("\"{name}\" is not a strategy: use {}", Strategy::naming_rule())]
pub struct UnknownStrategy {
    /// The name that was given.
    pub name: String,
}

impl Strategy {
    /// The strategy of these parts, if the cell rule is one that [combines](CellRule::combines).
    pub fn new(cell_rule: CellRule, digit_order: DigitOrder, inference: Inference) -> Option<Self> {
        cell_rule.combines().then_some(Self { preset: None, cell_rule, digit_order, inference })
    }

    /// The presets, then every combination of parts.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        let (orders, inferences) = (DigitOrder::ALL.len(), Inference::ALL.len());
        let combinations =
            (0..CellRule::ALL.len() * orders * inferences).filter_map(move |index| {
                Self::new(
                    CellRule::ALL[index / inferences / orders],
                    DigitOrder::ALL[index / inferences % orders],
                    Inference::ALL[index % inferences],
                )
            });
        Preset::ALL.into_iter().map(Self::from).chain(combinations)
    }

    /// The preset that it is, if it is one.
    pub const fn preset(self) -> Option<Preset> {
        self.preset
    }

    /// Which cell it fills next.
    pub const fn cell_rule(self) -> CellRule {
        self.cell_rule
    }

    /// Which digit it tries first.
    pub const fn digit_order(self) -> DigitOrder {
        self.digit_order
    }

    /// How far it looks ahead.
    pub const fn inference(self) -> Inference {
        self.inference
    }

    /// Its name and parts together.
    pub const fn info(self) -> StrategyInfo {
        let Self { preset, cell_rule, digit_order, inference } = self;
        let (is_preset, is_sudoku_only) = (preset.is_some(), self.is_sudoku_only());
        StrategyInfo { name: self, is_preset, cell_rule, digit_order, inference, is_sudoku_only }
    }

    /// Whether it needs a Sudoku's digits or units, and so has no meaning for queens.
    pub const fn is_sudoku_only(self) -> bool {
        matches!(self.cell_rule, CellRule::Book | CellRule::Singles)
            || matches!(self.inference, Inference::Norvig)
    }

    /// How strategies are named, in words, for help and errors.
    pub fn naming_rule() -> impl fmt::Display {
        fmt::from_fn(|formatter| {
            for preset in Preset::ALL {
                write!(formatter, "{}, ", preset.name())?;
            }
            let rules = CellRule::ALL.into_iter().filter(|rule| rule.combines());
            list(formatter, "or a cell rule (", rules.map(CellRule::name))?;
            let orders = DigitOrder::ALL[1..].iter().map(|order| order.name());
            list(formatter, "), then optionally a digit order (", orders)?;
            let inferences = Inference::ALL[1..].iter().map(|inference| inference.name());
            list(formatter, ") and an inference (", inferences)?;
            formatter.write_str("), joined by hyphens")
        })
    }

    /// Whether it is `naive` or `first`, which differ only in name.
    #[inline]
    pub(crate) fn is_naive(self) -> bool {
        (self.cell_rule, self.digit_order, self.inference)
            == (CellRule::First, DigitOrder::Ascending, Inference::None)
    }

    /// What a step costs, in rough nanoseconds of WebAssembly.
    pub(crate) const fn step_cost(self) -> u64 {
        self.cell_rule.cost() + self.digit_order.cost() + self.inference.cost()
    }
}

fn list(
    formatter: &mut fmt::Formatter,
    opening: &str,
    mut names: impl Iterator<Item = &'static str>,
) -> fmt::Result {
    let mut separator = opening;
    names
        .try_for_each(|name| write!(formatter, "{}{name}", std::mem::replace(&mut separator, ", ")))
}

impl From<Preset> for Strategy {
    fn from(preset: Preset) -> Self {
        Self {
            preset: Some(preset),
            cell_rule: preset.cell_rule(),
            digit_order: DigitOrder::Ascending,
            inference: Inference::None,
        }
    }
}

/// Its name in the API, the element and the console.
impl fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.preset.map_or(self.cell_rule.name(), Preset::name))?;
        if self.digit_order != DigitOrder::default() {
            write!(formatter, "-{}", self.digit_order.name())?;
        }
        if self.inference != Inference::default() {
            write!(formatter, "-{}", self.inference.name())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::all().find(|strategy| strategy.to_string() == name);
        known.ok_or_else(|| UnknownStrategy { name: name.into() })
    }
}

impl Serialize for Strategy {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
