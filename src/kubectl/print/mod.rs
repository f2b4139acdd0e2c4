//! Everything that kubectl prints about objects: output formats and tables.
