sweepscope_add_folders(.)
