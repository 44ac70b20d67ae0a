//! Computes the Grundy values in order. The first few heaps try every move. Later heaps come in
//! *stages*: runs of consecutive heaps that are computed under one plan.

use super::plan::Plan;
use super::rare::Census;
use super::rules::Rules;
use super::search::Known;
use super::stage::Stage;

/// Heaps below this size try every move, and the first [`Stage`] begins here. No move takes this
/// many, so in a stage no move takes a whole heap.
const PLAIN_HEAPS: usize = 64;

/// The Grundy values of one game so far, and the state needed to compute more.
pub struct Engine {
    pub known: Known,
    census: Census,
    stage: Option<Stage>,
    /// The heap at which the next stage begins.
    stage_end: usize,
}

impl Engine {
    /// Starts with only the value of heap 0.
    pub fn new(rules: Rules) -> Self {
        Engine {
            census: Census::new(&rules),
            known: Known {
                rules,
                values: vec![0],
                steps: 0,
            },
            stage: None,
            stage_end: PLAIN_HEAPS,
        }
    }

    /// Computes and stores the next heap's Grundy value, or returns `None` if that is above
    /// `u16::MAX`. If a new stage begins at this heap, `planner` is called to choose its plan.
    pub fn advance(&mut self, planner: impl FnOnce(&Known, &Census) -> Plan) -> Option<()> {
        let heap = self.known.values.len();
        if heap == self.stage_end {
            let plan = planner(&self.known, &self.census);
            self.census.set_mask(plan.mask, &self.known.values);
            self.stage = Some(Stage::new(&self.known, &self.census, plan));
            self.stage_end = plan.end;
        }

        let value = match &mut self.stage {
            Some(stage) => stage.next_value(&mut self.known, &self.census)?,
            None => self.known.rules.code.next_value(&self.known.values),
        };

        // Record the new value in the table, the census and the stage.
        self.known.values.push(value);
        let fits = usize::from(value) < self.census.ceiling();
        let is_rare = self.census.record(heap, value);
        match &mut self.stage {
            Some(stage) if fits => stage.record(heap, value, is_rare),
            // The stage's tables are too small for this value, so start a new stage at the next
            // heap.
            Some(_) => self.stage_end = heap + 1,
            None => {}
        }
        Some(())
    }
}
