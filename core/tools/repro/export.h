// Exporting writes a stretch of a run in one of several formats. The files are written out of sight, read back and
// replayed; only then can they be published.
#pragma once

#include "core/tools/repro/fixture.h"
#include "core/tools/repro/staging.h"

namespace sweepscope::repro {

enum class Format : std::uint8_t { Fixture, Dats, OpenAc, GTest, Glb, Gltf, Obj };

std::span<const Named<Format>> names_of(Format);

/// Whether its target is a folder, not a file.
constexpr bool is_folder(Format format) {
    return format == Format::Dats || format == Format::OpenAc || format == Format::GTest;
}

constexpr bool is_mesh(Format format) {
    return format >= Format::Glb;
}

/// With its dot; empty for a folder.
std::string_view extension_of(Format format);

inline constexpr std::string_view game_data_notice =
    "An export made from the game's dats holds the game's geometry. Share it only where you may share that.";

struct Export {
    /// Its files, ready to be published.
    std::unique_ptr<Staging> staging;
    /// Sentences: what it holds, each check that it passed, and any that it did not or that the format cannot express.
    std::string contents;
    std::vector<std::string> checks;
    std::vector<std::string> warnings;
    /// What its input or its world lacked, and so is missing from it too.
    Coverage coverage;

    /// Lists the outcome of a check where it belongs.
    void add_check(bool passed, std::string sentence) { (passed ? checks : warnings).push_back(std::move(sentence)); }
};

/// For before the work. Throws Error if the target cannot be written, or if the export is bound to replace one of
/// `inputs` or to touch a dat that Sweepscope did not write. Returns the files that it is bound to replace.
Paths check_target(Format format, const std::filesystem::path& target, const Paths& inputs);

/// Throws Error if it cannot be written or does not replay, and Cancelled. Either way nothing is left behind.
Export prepare_export(const Run& run, const Cut& cut, Format format, const std::filesystem::path& target,
                      Progress& progress);

/// The collision geometry of landblocks, cells, objects or parts, in a mesh format. It is measured from the corner of
/// `landblock`.
Export prepare_geometry_export(WorldView& view, const DynamicObjects& objects, std::span<const Element> elements,
                               LandblockId landblock, Format format, const std::filesystem::path& target,
                               Progress& progress);

/// "17.3 KB in 2 files".
std::string describe_size(const Staging& staging);

} // namespace sweepscope::repro
