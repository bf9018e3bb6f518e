//! Long computations, cut into slices so that none holds up a frame.

/// A computation that is resumed until it has its answer.
///
/// A slice takes about a millisecond. Its size is counted in nodes or games, never in time, so the
/// answer is the same on every machine.
pub trait Work: Send + Sync + 'static {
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

/// Either an answer that is already known, or the [`Work`] that will compute it.
pub enum Task<T> {
    Done(T),
    Running(Box<dyn Work<Answer = T>>),
}

impl<T: Send + Sync + 'static> Task<T> {
    pub(super) fn running(work: impl Work<Answer = T>) -> Self {
        Self::Running(Box::new(work))
    }

    #[inline]
    pub(super) fn into_answer(self) -> T {
        match self {
            Self::Done(answer) => answer,
            Self::Running(mut work) => work.finish(),
        }
    }
}

impl<T: Clone + Send + Sync + 'static> Work for Task<T> {
    type Answer = T;

    fn slice(&mut self) -> Option<T> {
        match self {
            Self::Done(answer) => Some(answer.clone()),
            Self::Running(work) => work.slice(),
        }
    }
}
