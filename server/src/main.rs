/// A cycle makes and frees thousands of small values, often on different threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Each socket is an open file, and many systems begin by allowing 1,024.
    let _as_many_as_are_allowed = rlimit::increase_nofile_limit(u64::MAX);
    tinfield::cli::main()
}
