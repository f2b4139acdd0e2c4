//! Verbs that change one aspect of existing objects.
