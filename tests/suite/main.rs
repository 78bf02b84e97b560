//! The program as its users meet it. One binary, so that it is linked once.

mod harness;
