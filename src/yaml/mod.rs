//! Reading and printing YAML and JSON as kubectl does.
