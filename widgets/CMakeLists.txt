sweepscope_precompiled_header(qt HEADERS <QtWidgets> LINK Qt6::Widgets)

sweepscope_add_folders(.)
