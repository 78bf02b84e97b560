//! Marks what one student has handed in.

use crate::explain::words::comparison as words;
use crate::language::{Audience, complain};
use crate::lesson::class::{Assignment, Grade, MOST_ANSWER_BYTES};

/// Why an answer gets no grade. The student reads one wording in their record, and the teacher gets the other as an error.
pub(crate) struct Refusal {
    pub(crate) for_the_student: String,
    pub(crate) in_english: String,
}

/// Grades an answer, which messages call by this name.
pub(crate) fn grade_answer<'a>(assignment: &'a Assignment, name: &str, answer: &[u8]) -> Result<Grade<'a>, Refusal> {
    let grade = || {
        if answer.len() > MOST_ANSWER_BYTES {
            let cause = complain!("this is longer than the limit of {limit} MiB", limit = MOST_ANSWER_BYTES >> 20);
            return Err(format!("{name}: {cause}"));
        }
        assignment.grade(answer).map_err(|reason| words::unmarkable(name, reason, assignment))
    };
    // A complaint is worded as it is made, so an answer that fails is read once for each of the two readers.
    let refusal = |for_the_student| Refusal { for_the_student, in_english: grade().err().unwrap_or_default() };
    Audience::Learner.during(grade).map_err(refusal)
}
