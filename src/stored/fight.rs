//! The stored form of a run of the autoscaler fight.
