//! The verdict in an interactive problem.

use super::checker::Interaction;
use super::submission::Fault;
use super::{Checker, Outcome, Submission, Verdict};
use crate::data::Data;
use crate::process::interaction::{with_opponent, Dialogue};
use crate::process::{Excess, Limits, Runner};
use crate::Result;
use std::time::Duration;

const FLUSH_HINT: &str = "hint: end each line and flush it, as with endl, fflush(stdout) or \
    print(..., flush=True), and never read further than the judge's next line.\n";

/// While we test whether a validator is interactive, we wait this long for either side to speak.
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

impl Submission<'_> {
    /// Runs the program against the user's interactor, or else against the problem's own opponent.
    /// Returns `None` if there is neither, which means that the problem is not interactive.
    pub(super) fn interact(
        &self,
        input: &Data,
        answer: Option<&Data>,
        runner: &mut Runner,
    ) -> Result<Option<Dialogue>> {
        let program = &self.built.program;
        let Some(interactor) = &self.settings.interactor else {
            let opponent = self.definition().and_then(|problem| problem.opponent);
            let play = |opponent| with_opponent(opponent, program, input, self.limits);
            return opponent.map(play).transpose();
        };
        let Interaction {
            mut dialogue,
            written,
            has_points,
        } = interactor.interact(program, input, answer, self.limits, runner)?;
        if dialogue.rejection.is_some() || dialogue.run.has_failed() {
            return Ok(Some(dialogue));
        }

        // As in testlib, an interactor can write a file, which is then checked to give the verdict.
        dialogue.rejection = match (&self.settings.checker, answer) {
            (Some(checker), Some(answer)) => checker.rejection(input, &written, answer, runner)?,
            (Some(_), None) => {
                return Err(format!("--checker needs an answer to {}", input.name()))
            }
            (None, Some(answer)) if !written.is_empty() && answer.size() > 0 => {
                let fault = self.fault_of_output(input, &written, answer, runner)?;
                fault.map(|fault| {
                    format!(
                        "what the interactor wrote is not the answer: {}",
                        fault.reason
                    )
                })
            }
            (None, _) if has_points => {
                let what = "the interactor gives points, and nothing shows how many are full";
                return Err(format!("{what}: have it end with _ok, or give a --checker"));
            }
            (None, _) => None,
        };
        Ok(Some(dialogue))
    }

    /// If the program both crashed and was rejected, whichever happened first gives the verdict.
    pub(super) fn outcome_of_dialogue(&self, dialogue: &Dialogue) -> Outcome {
        let run = &dialogue.run;
        let rejection = dialogue.rejection.as_ref();
        let rejection = rejection.map(|reason| Fault::new(Verdict::WrongAnswer, reason));
        let fault = match dialogue.left_early {
            true => self.fault_of_run(run).or(rejection),
            false => rejection.or(self.fault_of_run(run)),
        };
        let mut outcome = self.outcome(run, fault);
        if !outcome.passed() {
            outcome.transcript = dialogue.transcript.show();
        }
        let was_idle = run.cpu.map_or(true, |cpu| cpu <= self.limits.time);
        if outcome.verdict == Verdict::Exceeded(Excess::Time) && dialogue.left_early && was_idle {
            outcome.reason += "\nboth sides were waiting";
            outcome.remarks += FLUSH_HINT;
        }
        outcome
    }

    /// Returns an error if a Kattis validator is interactive but the user forgot `--interactive`,
    /// which would fail every right program. To find out, it connects the validator to the program.
    pub(super) fn refuse_an_interactive_validator(
        &self,
        input: &Data,
        answer: Option<&Data>,
        runner: &mut Runner,
    ) -> Result {
        let program = &self.built.program;
        let (Some(validator @ Checker::Kattis(_)), None) = (&self.settings.checker, &program.class)
        else {
            return Ok(());
        };
        let limits = Limits {
            wait: LONGEST_SILENCE,
            ..self.limits
        };
        let Ok(Interaction { dialogue, .. }) =
            validator.interact(program, input, answer, limits, runner)
        else {
            return Ok(());
        };
        // Even a non-interactive run can have three turns: the validator's heading, the output, and
        // the verdict. So four turns prove a dialogue, or two if the program is now accepted.
        let is_accepted = dialogue.rejection.is_none() && !dialogue.run.has_failed();
        let least_turns = if is_accepted { 2 } else { 4 };
        if dialogue.transcript.turns >= least_turns {
            return Err("the validator is interactive: add --interactive".to_owned());
        }
        Ok(())
    }
}
