//! What there is to see at one moment: some words beside one grid.

use crate::explain::words::game as words;
use crate::explain::{Beat, Block, Diagram};

#[derive(Clone)]
pub(crate) struct Scene {
    /// A long argument has several grids, and all but the last are among these.
    pub(crate) words: Vec<Block>,
    /// The tries that a search has made so far.
    pub(crate) tree: Option<Block>,
    pub(crate) diagram: Diagram,
    /// Which of the beats among the words the diagram shows, if it shows just one.
    pub(crate) beat: Option<usize>,
}

impl Scene {
    /// Takes the last diagram among the blocks as the scene's grid. If they have none, `plain` gives one.
    pub(crate) fn new(mut words: Vec<Block>, plain: impl FnOnce() -> Diagram) -> Self {
        let last_grid = words.iter().rposition(|block| matches!(block, Block::Diagram(_)));
        let diagram = match last_grid.map(|at| words.remove(at)) {
            Some(Block::Diagram(diagram)) => *diagram,
            _ => plain(),
        };
        Self { words, tree: None, diagram, beat: None }
    }

    pub(crate) fn beats(&self) -> impl Iterator<Item = &Beat> {
        self.words.iter().flat_map(|block| if let Block::Beats(beats) = block { beats.as_slice() } else { &[] })
    }

    /// Returns the words as the page shows them, with every beat. A note stands in for the earlier grids.
    pub(crate) fn page_words(&self) -> Vec<Block> {
        let is_grid = |block: &Block| matches!(block, Block::Diagram(_));
        let mut blocks: Vec<Block> = self.words.iter().filter(|block| !is_grid(block)).cloned().collect();
        if self.words.iter().any(is_grid)
            && let Some(at) = blocks.iter().position(|block| matches!(block, Block::Beats(_)))
        {
            blocks.insert(at, Block::Note(words::SEVERAL_PICTURES.into()));
        }
        blocks.extend(self.tree.clone());
        blocks
    }

    /// Returns the words as a terminal shows them: without grids and, inside a frame, with only the beat in hand.
    pub(crate) fn terminal_words(&self) -> Vec<Block> {
        let narrow = |block: &Block| match (block, self.beat) {
            (Block::Beats(beats), Some(at)) => Block::Beats(vec![beats[at].clone()]),
            _ => block.clone(),
        };
        self.words.iter().filter(|block| !is_grid_or_caption(block)).map(narrow).collect()
    }

    /// Returns all that a terminal prints when it is not short of room: the words, and then every grid.
    pub(crate) fn printed(self) -> Vec<Block> {
        let mut blocks = self.terminal_words();
        blocks.extend(self.tree);
        blocks.extend(self.words.into_iter().filter(is_grid_or_caption));
        blocks.push(self.diagram.into());
        blocks
    }
}

fn is_grid_or_caption(block: &Block) -> bool {
    matches!(block, Block::Diagram(_) | Block::Caption(_))
}

/// The answer to something that a person asked. Its argument can be gone through a beat at a time.
pub(crate) struct Aside {
    whole: Scene,
    beat: Option<usize>,
}

impl Aside {
    pub(crate) fn new(blocks: Vec<Block>, plain: impl FnOnce() -> Diagram) -> Self {
        Self { whole: Scene::new(blocks, plain), beat: None }
    }

    /// Draws the answer on the player's own grid, unless it argues about marks, which that grid may lack.
    pub(super) fn drawn_on(mut self, own: Diagram) -> Self {
        let diagram = &mut self.whole.diagram;
        if !diagram.is_labelled() && diagram.signs.marks.is_empty() {
            diagram.grid = own.grid;
            diagram.view = own.view;
        }
        self
    }

    /// Goes to the next beat. After the last, the answer is shown whole again.
    pub(crate) fn next_beat(&mut self) {
        self.toggle_beat(self.beat.map_or(0, |at| at + 1));
    }

    /// Goes to the beat before. From the whole answer that is its last beat.
    pub(crate) fn previous_beat(&mut self) {
        self.beat = self.beat.unwrap_or(self.whole.beats().count()).checked_sub(1);
    }

    /// Shows a beat or, if that beat is showing already or does not exist, the whole answer.
    pub(crate) fn toggle_beat(&mut self, beat: usize) {
        let is_new = self.beat != Some(beat) && beat < self.whole.beats().count();
        self.beat = is_new.then_some(beat);
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = self.whole.clone();
        if let Some(beat) = self.beat.and_then(|at| self.whole.beats().nth(at)) {
            scene.diagram = beat.diagram();
            scene.beat = self.beat;
        }
        scene
    }
}
