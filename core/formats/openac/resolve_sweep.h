// From an OpenAC record to the sweep that the client asked for, and from a sweep back to a record.
#pragma once

#include "core/engine/sweep/sweep_request.h"
#include "core/formats/openac/resolve_record.h"

namespace sweepscope {
class WorldView;
}

namespace sweepscope::formats {

/// Records carry no version, and OpenAC changed how it sets a sweep up in July 2026.
enum class Era : std::uint8_t { Early, Current };

std::span<const Named<Era>> names_of(Era);

Era likely_era(const ResolveRecord& record);

/// The origin of `cell`'s landblock in the client frame, given a client point near `local`, a point of that landblock.
Vec3 client_offset(const Vec3& client_point, const Vec3& local);

/// The same from a client point in or near a cell. Zero for an EnvCell that is not loaded.
Vec3 client_offset(WorldView& view, CellId cell, const Vec3& client_point);

/// The centre of a land cell at z = 0.
Vec3 land_cell_center(CellId cell);

/// The sweep of a record, with spheres built from its radius and height. `offset` is that of its start cell.
SweepRequest to_sweep_request(const ResolveRecord& record, Era era, const Vec3& offset);

/// `mover` with the human Setup's spheres, if the recorded radius and height are the human's at some scale.
std::optional<Mover> with_human_spheres(Mover mover, const ResolveInput& input);

/// A current OpenAC records every character at the human's size, and only the step heights show its scale. This is
/// `mover` with the human Setup's spheres at that scale, if the record is of such a character.
std::optional<Mover> as_scaled_character(const Mover& mover, const ResolveInput& input);

/// The record that a current OpenAC would have written, with the start cell's landblock as the centre. Whatever the
/// record cannot express gets a sentence in `warnings`, once.
ResolveRecord make_resolve_record(const SweepRequest& request, const SweepResult& result, std::int64_t tick,
                                  std::vector<std::string>& warnings);

} // namespace sweepscope::formats
