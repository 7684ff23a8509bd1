#![doc = include_str!("../README.md")]
#![no_std]

mod board;
mod cell;
mod conflict;
mod display;
mod error;
mod parse;
mod validator;

pub use board::Board;
pub use cell::{Cell, Unit};
pub use conflict::Conflict;
pub use error::BoardError;
pub use validator::Validator;
