//! The table of all verbs, and `get`.
