// One of its examples needs the feature.
#![cfg_attr(any(feature = "serde", not(doctest)), doc = include_str!("../README.md"))]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod board;
mod cell;
mod cell_value;
mod conflict;
mod display;
mod error;
mod found;
mod grid;
mod moves;
mod parse;
mod tally;
mod validator;
#[cfg(feature = "serde")]
mod with_serde;

pub use board::Board;
pub use cell::{Cell, Unit};
pub use cell_value::CellValue;
pub use conflict::Conflict;
pub use error::BoardError;
pub use found::Found;
pub use validator::Validator;
#[cfg(feature = "serde")]
pub use with_serde::as_text;
