// ViewSettings are what the user has chosen to see. They are no part of the document.
#pragma once

#include "core/tools/draw/surroundings.h"

namespace sweepscope::draw {

struct ViewSettings {
    Layers layers = default_layers;
    bool cuts_away = true;
    /// Metres by which the cut has been moved from where it would be.
    float cut_raise = 0;
    Isolation isolation = Isolation::None;
    /// The model that is shown alone in place of the level, if any.
    DatId lone_model;

    bool operator==(const ViewSettings&) const = default;
};

} // namespace sweepscope::draw
