// Every type of record that Sweepscope reads. Each has the id under which the directory lists it, whatever id it
// stores. Counts are the sizes of the vectors, and a field that a flag governs is written only when the flag is set.
#pragma once

#include "core/dat/records_cell.h"
#include "core/dat/records_geometry.h"
#include "core/dat/records_object.h"
#include "core/dat/records_region.h"
#include "core/dat/records_texture.h"
