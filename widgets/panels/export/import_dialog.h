// Importing a mesh into the open scenario, with a dialog for its units, its up axis and its place.
#pragma once

#include "core/formats/mesh/mesh_import.h"

namespace sweepscope::ui {

class Viewport;
class Workspace;

enum class ImportStyle : std::uint8_t {
    Ask,
    /// With the file's own units, at the place in view. The dialog appears only if that cannot be done.
    AtOnce,
};

/// With nothing open, it opens the demo world first.
void import_mesh(Workspace& workspace, Viewport& viewport, const std::filesystem::path& path, ImportStyle style);

} // namespace sweepscope::ui
