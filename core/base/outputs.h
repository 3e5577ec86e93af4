// The one check that every command and dialog makes of its outputs, before any work starts.
#pragma once

#include "core/base/files.h"

namespace sweepscope {

/// Whether these first bytes of a file are a dat's, of any age. It needs 400.
bool looks_like_dat(std::string_view head);

/// Whether the file exists, and is a dat by its content or its name. One that is damaged or locked counts too.
bool is_dat(const std::filesystem::path& path);

/// Whether Sweepscope wrote the file: findings, a report or a journal, which may well be saved among a user's content.
bool is_own_output(const std::filesystem::path& path);

/// The same paths, with each folder replaced by the dats, SQL and JSON in and below it.
Paths input_files(const Paths& paths);

/// Throws Error if writing `output` would replace one of `inputs`, under whatever name or link. An input that is a
/// folder stands for the dats, SQL and JSON in and below it, except Sweepscope's own findings and reports.
void check_not_an_input(const std::filesystem::path& output, const Paths& inputs);

/// Throws Error if one of these files would replace an input, a dat or another of them, or cannot be written. Empty
/// paths, as of options that were not given, are passed over in both lists.
void check_outputs(const Paths& outputs, const Paths& inputs);

/// The same for a folder that is to be written into, and need not exist yet. Each file in it is checked once its name
/// is known.
void check_output_folder(const std::filesystem::path& folder);

/// The folder if it exists, or else the nearest above it that does. Throws Error if that is a file.
std::filesystem::path nearest_folder(const std::filesystem::path& folder);

} // namespace sweepscope
