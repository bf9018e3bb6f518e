//! What the benchmarks run.
