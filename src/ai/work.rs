//! Long computations, cut into slices so that none holds up a frame.

/// A computation that is resumed until it has its answer.
///
/// A slice takes about a millisecond. Its size is counted in nodes or games, never in time, so the
/// answer is the same on every machine.
pub(crate) trait Work: Send + Sync + 'static {
    type Answer: Send + Sync + 'static;

    /// Does one slice, and returns the answer once there is one.
    fn slice(&mut self) -> Option<Self::Answer>;

    fn finish(&mut self) -> Self::Answer {
        loop {
            if let Some(answer) = self.slice() {
                return answer;
            }
        }
    }
}
