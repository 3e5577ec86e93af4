// The one check that every command and dialog makes of its outputs, before any work starts.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace sweepscope {

using Paths = std::vector<std::filesystem::path>;

/// Whether these first bytes of a file are a dat's, of any age. It needs 400.
bool looks_like_dat(std::string_view head);

/// Whether the file exists, and is a dat by its content or its name. One that is damaged or locked counts too.
bool is_dat(const std::filesystem::path& path);

/// Whether it is named as the files are that a folder of dats, dumps or server content is opened for.
bool has_input_extension(const std::filesystem::path& path);

/// Throws Error if writing `output` would replace one of `inputs`, under whatever name or link. An input that is a
/// folder stands for the dats, SQL and JSON in and below it, except Sweepscope's own findings and reports.
void check_not_an_input(const std::filesystem::path& output, const Paths& inputs);

/// Throws Error if one of these files would replace an input, a dat or another of them, or cannot be written. Empty
/// paths, as of options that were not given, are passed over in both lists.
void check_outputs(const Paths& outputs, const Paths& inputs);

/// The same for a folder that is to be written into, and need not exist yet. Each file in it is checked once its name
/// is known.
void check_output_folder(const std::filesystem::path& folder);

} // namespace sweepscope
