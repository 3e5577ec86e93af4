// A display list on its way to the viewport: baked on another thread, then put on show under a name.
#pragma once

#include "core/tools/draw/display_list.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {

struct BakedDisplayList {
    BakedDisplayList() = default;
    explicit BakedDisplayList(draw::DisplayList built) : list(std::move(built)), mesh(draw::bake(list)) {}

    draw::DisplayList list;
    draw::Mesh mesh;
};

/// Returns the list, to be kept for picking. An empty one takes the name off show.
inline draw::DisplayList put_on_show(Viewport& viewport, const std::string& name, BakedDisplayList baked) {
    viewport.set_mesh(name, baked.mesh);
    viewport.set_overlay(name, std::move(baked.list.guides));
    return std::move(baked.list);
}

} // namespace sweepscope::ui
