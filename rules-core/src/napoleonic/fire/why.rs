//! This book's part in "Why?".
