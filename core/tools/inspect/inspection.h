// An Inspection is what there is to know about one element: what it is and does, and then the record behind it.
#pragma once

#include "core/engine/dat/texture.h"
#include "core/tools/inspect/field.h"
#include "core/tools/inspect/level.h"

namespace sweepscope::inspect {

struct Inspection {
    /// "Polygon 3 of part 0 of object 0x80000001".
    std::string title;
    Fields fields;
    /// For a surface, a texture or an image.
    std::optional<dat::Image> picture;
};

/// What is missing or damaged gives a field that says so.
Inspection inspect_element(const Level& level, const Element& element);

/// The GfxObj or Setup that the element is the record of, or a piece of as it stands alone; 0 for anything else.
DatId lone_model_of(const Element& element);

/// The GfxObj, Setup or Environment that an element is made of; 0 if it has none.
DatId model_of(const Level& level, const Element& element);

} // namespace sweepscope::inspect
