use super::failure::Outcome;
use super::output::Out;
#[derive(clap::Args)]
pub(super) struct Arguments {}
pub(super) fn run(_: &Arguments, _: &mut Out) -> Outcome {
    todo!()
}
