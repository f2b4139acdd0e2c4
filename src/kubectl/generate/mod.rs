//! Verbs that build an object from flags.
