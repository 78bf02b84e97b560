use super::failure::Outcome;
#[derive(clap::Args)]
pub(super) struct Arguments {}
pub(super) fn run(_: &Arguments) -> Outcome {
    todo!()
}
