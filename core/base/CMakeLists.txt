sweepscope_library(base PCH engine PUBLIC fmt::fmt Threads::Threads)
