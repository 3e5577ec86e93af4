// Every type of record that Sweepscope reads. Each has the id under which the directory lists it, whatever id it
// stores. Counts are the sizes of the vectors, and a field that a flag governs is written only when the flag is set.
#pragma once

#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/records_object.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/dat/records_texture.h"
