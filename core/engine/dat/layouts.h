// The layout of every record, for the codec and the inspector.
#pragma once

#include "core/engine/dat/layout_cell.h"
#include "core/engine/dat/layout_geometry.h"
#include "core/engine/dat/layout_object.h"
#include "core/engine/dat/layout_region.h"
#include "core/engine/dat/layout_texture.h"
