//! Verbs that look at the cluster without changing it.
