//! The screen on which one technique is practised, or a mix of them.

use maud::{Markup, html};

use super::board::{CLAIM_TOOLS, Desk, Pointer};
use super::context::RequestContext;
use super::controls::{button, choice, fold, how_to_look, link};
use super::new_game::{self, USUAL_SIZE};
use super::screen::{Screen, ScreenHtml};
use crate::explain::words::drill as drill_words;
use crate::explain::words::recipes::recipe_alone;
use crate::explain::words::techniques::title;
use crate::explain::words::{orders, page as words, page_errors, practice};
use crate::explain::{Block, Tint};
use crate::grid::{Names, Numbering, Shape};
use crate::lesson::Claim;
use crate::lesson::drill_answer::Score;
use crate::logic::drills::{DrillPosition, Drills};
use crate::logic::{Technique, limits};
use crate::session::{Aside, Drill, Feedback, Scene};
use crate::web::address::{Address, PositionId, spell_drill};
use crate::web::protocol::{Action, PrintKind, StartPage, Tool};
use crate::web::saved::{DrillProgress, Saved, Tally};

/// A printed drill has this many positions, as on the command line.
const ON_PAPER: usize = 6;

pub(super) struct DrillScreen {
    techniques: Vec<Technique>,
    position_id: PositionId,
    positions: Drills,
    position: DrillPosition,
    drill: Drill,
    pointer: Pointer,
}

/// Finds so many more positions, and gives the last of them, or else the technique that has no more.
fn advance(positions: &mut Drills, count: usize, context: &RequestContext<'_>) -> Result<DrillPosition, Technique> {
    let mut attempts = 0;
    let mut next = || {
        positions.next(|| {
            attempts += 1;
            context.report_attempt(attempts);
        })
    };
    for _ in 1..count {
        next()?;
    }
    next()
}

fn none_found(technique: Technique, shape: &'static Shape) -> String {
    page_errors::sentence(&orders::no_position(technique, shape))
}

fn pointer_for(position: &DrillPosition) -> Pointer {
    Pointer::new(if position.first.placed.is_some() { Tool::Write } else { Tool::Strike })
}

impl DrillScreen {
    pub(super) fn open(
        techniques: Vec<Technique>,
        linked: Option<PositionId>,
        context: &mut RequestContext<'_>,
    ) -> Result<Self, String> {
        let earlier = context.saved.drills.get(&spell_drill(&techniques)).copied();
        let fresh = PositionId { size: USUAL_SIZE, seed: context.request.seed, number: 1 };
        let position_id = linked.or(earlier.map(|progress| progress.position_id)).unwrap_or(fresh);
        let shape = Shape::of(position_id.size).ok_or(words::DAMAGED_LINK)?;
        for &technique in &techniques {
            limits::check_drill(technique, shape)
                .map_err(|obstacle| page_errors::sentence(&orders::refusal(obstacle, shape)))?;
        }
        let mut positions = Drills::new(&techniques, shape, position_id.seed.into());
        let position =
            advance(&mut positions, position_id.number, context).map_err(|technique| none_found(technique, shape))?;
        let drill = Drill::on_one_grid(&techniques, Names::new(shape, Numbering::One));
        let mut screen = Self { techniques, position_id, positions, pointer: pointer_for(&position), position, drill };
        screen.resume(context.saved);
        screen.save(context.saved);
        Ok(screen)
    }

    /// Returns the name under which it is saved.
    fn name(&self) -> String {
        spell_drill(&self.techniques)
    }

    /// Adds the position, which has just been scored, to its technique's record. A drill on one technique is its own record.
    fn add_to_record(&self, before: Score, saved: &mut Saved) {
        let score = self.drill.score;
        if self.drill.is_mixed() && score.played > before.played {
            let tally = Tally {
                played: 1,
                found: u32::from(score.found > before.found),
                helped: u32::from(score.helped > before.helped),
            };
            let record = saved.mixed.entry(self.position.first.technique.name().to_owned()).or_default();
            *record = record.plus(tally);
        }
    }

    fn recipes(&self, names: Names) -> Markup {
        let its_lesson = |technique| html! { p { (link(practice::ITS_LESSON, &Address::Teaching(technique))) } };
        match self.techniques[..] {
            [technique] => how_to_look(technique, its_lesson(technique)),
            _ => html! {
                p { (drill_words::mix(names, &self.techniques)) }
                @for &technique in &self.techniques {
                    (fold(title(technique), html! { p { (recipe_alone(technique)) } (its_lesson(technique)) }))
                }
            },
        }
    }

    /// Takes up the saved score, and what was done on this position before.
    fn resume(&mut self, saved: &Saved) {
        let Some(progress) = saved.drills.get(&self.name()) else { return };
        let [played, found, helped, wrong_claims] =
            [progress.played, progress.found, progress.helped, progress.wrong_claims].map(|count| count as usize);
        self.drill.score = Score { played, found, helped, wrong_claims };
        let is_where_left = progress.position_id == self.position_id;
        if is_where_left {
            self.drill.hint_level = self.drill.hint_level.max(progress.hint_level);
        }
        let is_scored = saved.scored.get(&self.name()).is_some_and(|scored| scored.contains(&self.position_id));
        if !self.drill.is_scored && (is_scored || (is_where_left && progress.is_done)) {
            self.drill.is_scored = true;
            let answer = self.drill.argue(&self.position, &self.position.first);
            self.show([vec![Block::Text(drill_words::DONE.into())], answer].concat());
        }
    }

    fn save(&self, saved: &mut Saved) {
        let Score { played, found, helped, wrong_claims } = self.drill.score;
        let [played, found, helped, wrong_claims] = [played, found, helped, wrong_claims].map(|count| count as u32);
        let (position_id, hint_level, is_done) = (self.position_id, self.drill.hint_level, self.drill.is_scored);
        let progress = DrillProgress { position_id, hint_level, is_done, played, found, helped, wrong_claims };
        saved.drills.insert(self.name(), progress);
        if is_done {
            saved.scored.entry(self.name()).or_default().insert(position_id);
        }
    }

    fn show(&mut self, blocks: Vec<Block>) {
        let mut plain = self.drill.diagram(&self.position);
        if self.drill.hint_level > 0 {
            plain.signs.tint([self.position.first.region(plain.grid.shape)], Tint::Base);
        }
        self.pointer.show(Aside::new(blocks, || plain));
    }

    /// Shows what comes of an attempt.
    fn attempt(&mut self, attempt: impl FnOnce(&mut Drill, &DrillPosition) -> Feedback) {
        let feedback = attempt(&mut self.drill, &self.position);
        self.show(feedback.blocks);
    }

    fn go_on(&mut self, context: &mut RequestContext<'_>) {
        let next = self.position_id.next();
        if next.seed != self.position_id.seed {
            return context.go(Address::Drill(self.techniques.clone(), Some(next)));
        }
        let position = match advance(&mut self.positions, 1, context) {
            Ok(position) => position,
            Err(technique) => return context.tell(none_found(technique, self.position.grid.shape)),
        };
        self.position_id = next;
        self.pointer = pointer_for(&position);
        self.position = position;
        self.drill.leave_position();
        self.resume(context.saved);
    }

    fn print(&self, context: &mut RequestContext<'_>) {
        let shape = self.position.grid.shape;
        let mut positions = Drills::new(&self.techniques, shape, context.request.seed.into());
        let found: Result<Vec<DrillPosition>, Technique> =
            (0..ON_PAPER).map(|_| advance(&mut positions, 1, context)).collect();
        match found {
            Ok(found) => context.print(&self.drill.lesson(&found), PrintKind::Worksheet),
            Err(technique) => context.tell(none_found(technique, shape)),
        }
    }
}

impl Screen for DrillScreen {
    fn address(&self) -> Address {
        Address::Drill(self.techniques.clone(), Some(self.position_id))
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        let score = self.drill.score;
        match action {
            Action::Hint => self.attempt(Drill::hint),
            Action::GiveUp => self.attempt(Drill::give_up),
            Action::Next => self.go_on(context),
            Action::ResetScore => self.drill.score = Score::default(),
            Action::Resize => {
                let size = context.field("size").parse().unwrap_or(USUAL_SIZE);
                context.go(Address::Drill(
                    self.techniques.clone(),
                    Some(PositionId { size, seed: context.request.seed, number: 1 }),
                ));
            }
            Action::CopyLink => context.copy_link(&self.address()),
            Action::Print(_) => self.print(context),
            _ => match self.pointer.act(action, || self.drill.diagram(&self.position), context) {
                Some((candidate, Tool::Why)) => self.show(self.drill.why(&self.position, candidate)),
                Some((candidate, tool)) => {
                    let claim = Claim { candidate, is_denial: tool == Tool::Strike };
                    self.attempt(|drill, position| drill.claim(position, &[claim]));
                }
                None => {}
            },
        }
        // Going on takes up the saved score, which another tab may have raised.
        if !matches!(action, Action::Next) {
            self.add_to_record(score, context.saved);
        }
        self.save(context.saved);
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        self.resume(context.saved);
    }

    fn draw(&self, _: &Saved, _: &StartPage) -> ScreenHtml {
        let diagram = self.drill.diagram(&self.position);
        let names = diagram.names;
        let can_occur = |size: &str| {
            size.parse().ok().and_then(Shape::of).is_some_and(|shape| {
                self.techniques.iter().all(|&technique| limits::check_drill(technique, shape).is_ok())
            })
        };
        let sizes = new_game::sizes().filter(|(size, _)| can_occur(size));
        let mut advice = vec![Block::Note(words::ANSWER_ON_GRID.into())];
        if self.drill.shows_marks(&self.position) {
            advice.push(Block::Note(drill_words::MARKS.into()));
        }
        let desk = Desk {
            scene: Scene::new(advice, || diagram),
            is_revealing: false,
            above: html! {
                p.step { span { (drill_words::position(names, self.position_id.number, None)) } (drill_words::score(names, self.drill.score)) }
                p { @if !self.drill.is_scored { b { (self.drill.question(&self.position)) } } }
            },
            below: self.recipes(names),
            controls: html! {
                (self.pointer.pad(names, &self.position.grid, &CLAIM_TOOLS))
                div.steps {
                    (button(words::HINTS[self.drill.hint_level.min(words::HINTS.len() - 1)], Action::Hint).keys("? h").enabled(!self.drill.is_scored))
                    @if self.drill.is_scored {
                        (button(words::NEXT_POSITION, Action::Next).keys("PageDown ArrowRight").primary())
                    } @else {
                        (button(words::SHOW_ANSWER, Action::GiveUp).keys("PageDown"))
                    }
                }
            },
            are_controls_first: false,
            keys: words::DRILL_KEYS.text(),
            scroll_key: self.position_id.number,
        };
        let menu = html! {
            (link(words::ALL_TECHNIQUES, &Address::Techniques))
            (choice(words::SIZE, "size", sizes, &self.position_id.size.to_string(), Some(Action::Resize)))
            (button(words::RESET_SCORE, Action::ResetScore))
            (button(words::COPY_LINK, Action::CopyLink))
            (button(words::PRINT_WORKSHEET, Action::Print(PrintKind::Worksheet)))
        };
        ScreenHtml {
            title: drill_words::heading(&self.techniques),
            menu,
            body: html! { main #drill { (self.pointer.desk(desk)) } },
        }
    }
}
