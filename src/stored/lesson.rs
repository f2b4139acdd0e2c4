//! The stored form of a learner's work and an author's draft.
