#include "core/formats/openac/resolve_sweep.h"

#include "core/engine/world/land_defs.h"
#include "core/engine/world/world_view.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr float early_height = 1.2f;
constexpr std::uint32_t early_state = 0x410;
// OpenAC passes the human Setup's height, which is this much above the top of its head sphere.
constexpr float human_headroom = 0.005f;
constexpr std::array stationary_bits{TransientFlag::StationaryFall, TransientFlag::StationaryStop,
                                     TransientFlag::StationaryStuck};

Mover recorded_mover(const ResolveInput& input) {
    const float radius = input.sphere_radius;
    Mover mover;
    mover.spheres[0] = {{0, 0, radius}, radius};
    if (input.sphere_height > 0) {
        mover.spheres[1] = {{0, 0, input.sphere_height - radius}, radius};
        mover.sphere_count = 2;
    }
    mover.step_up = input.step_up;
    mover.step_down = input.step_down;
    mover.flags = input.flags;
    mover.id = input.entity;
    return mover;
}

Contact local_contact(Contact contact, CellId start, const Vec3& offset) {
    contact.cell = contact.cell ? contact.cell : start;
    contact.plane.d += dot(contact.plane.normal, offset + block_offset(start, contact.cell));
    return contact;
}

void set_up_early(SweepRequest& request, const ResolveRecord& record, const Contact& contact) {
    request.mover.state.set(PhysicsFlag::Gravity, record.before->state.has(PhysicsFlag::Gravity));
    if (record.input.on_ground && record.before->contact.valid) {
        request.contact = contact;
    }
}

void set_up_current(SweepRequest& request, const ResolveBody& body, const Contact& contact) {
    request.mover.state = body.state;
    if (body.state.has(PhysicsFlag::Missile)) {
        request.mover.flags.set(MoverFlag::PathClipped);
    }
    for (int count = 1; count <= std::ssize(stationary_bits); ++count) {
        if (body.transient.has(stationary_bits.at(count - 1))) {
            request.stationary_fall = count;
        }
    }
    if (!body.transient.has(TransientFlag::Contact) || !body.contact.valid) {
        return;
    }
    if (dot(body.velocity, contact.plane.normal) > epsilon) {
        request.last_contact = contact;
        return;
    }
    request.contact = contact;
    request.mover.flags.set(MoverFlag::Contact);
    if (body.transient.has(TransientFlag::OnWalkable)) {
        request.mover.flags.set(MoverFlag::OnWalkable);
    }
}

Sticky<Contact> client_contact(const std::optional<Contact>& contact, CellId start) {
    if (!contact) {
        return {};
    }
    Contact moved = *contact;
    moved.plane.d -= dot(moved.plane.normal, block_offset(start, moved.cell));
    return {moved, true};
}

void set_carried_state(ResolveBody& body, const std::optional<Vec3>& sliding, int stationary_fall) {
    body.sliding_normal = sliding.value_or(zero_vector);
    body.transient.set(TransientFlag::Sliding, sliding.has_value());
    body.transient.set(TransientFlag::WaterContact, body.contact.valid && body.contact.value.water);
    for (int count = 1; count <= std::ssize(stationary_bits); ++count) {
        body.transient.set(stationary_bits.at(count - 1), count == stationary_fall);
    }
}

ResolveInput input_of(const SweepRequest& request) {
    const Mover& mover = request.mover;
    const Sphere& head = mover.spheres[1];
    ResolveInput input{request.from.frame.origin, request.to.origin_in(request.from.cell.landblock()),
                       request.from.cell};
    input.sphere_radius = mover.spheres[0].radius * mover.scale;
    input.sphere_height = mover.sphere_count > 1 ? (head.center.z + head.radius) * mover.scale : 0;
    input.step_up = mover.step_up;
    input.step_down = mover.step_down;
    input.on_ground = mover.flags.has(MoverFlag::OnWalkable);
    input.flags = mover.flags;
    input.flags.clear(MoverFlag::Contact);
    input.flags.clear(MoverFlag::OnWalkable);
    input.entity = mover.id;
    return input;
}

ResolveBody body_before(const SweepRequest& request, const Vec3& target) {
    ResolveBody body{target, request.to.frame.rotation()};
    body.state = request.mover.state;
    body.contact = client_contact(request.contact ? request.contact : request.last_contact, request.from.cell);
    body.transient.set(TransientFlag::Active);
    body.transient.set(TransientFlag::Contact, body.contact.valid);
    body.transient.set(TransientFlag::OnWalkable, request.mover.flags.has(MoverFlag::OnWalkable));
    set_carried_state(body, request.sliding, request.stationary_fall);

    // OpenAC tells a contact from a last known plane by whether the velocity leaves it.
    if (request.last_contact && !request.contact) {
        body.velocity = request.last_contact->plane.normal;
    }
    return body;
}

ResolveBody body_after(ResolveBody body, const SweepResult& result, CellId start) {
    const CollisionInfo& found = result.collisions;
    if (result.velocity_killed) {
        body.velocity = zero_vector;
    }
    if (result.ok) {
        const auto& plane = found.contact_plane.valid ? found.contact_plane : found.last_known_contact_plane;
        body.contact = client_contact(plane.get(), start);
        set_carried_state(body, found.sliding_normal.get(), found.frames_stationary_fall);
    }
    return body;
}

bool same_spheres(const Mover& a, const Mover& b) {
    return std::ranges::equal(a.used_spheres(), b.used_spheres(), [&](const Sphere& p, const Sphere& q) {
        return nearly_equal(p.center * a.scale, q.center * b.scale) &&
               std::abs(p.radius * a.scale - q.radius * b.scale) <= epsilon;
    });
}

void warn_of_losses(const SweepRequest& request, const ResolveRecord& record, std::vector<std::string>& warnings) {
    const auto warn = [&warnings](std::string text) {
        if (std::ranges::find(warnings, text) == warnings.end()) {
            warnings.push_back(std::move(text));
        }
    };
    const SweepRequest rebuilt = to_sweep_request(record, Era::Current, zero_vector);
    if (!same_spheres(request.mover, rebuilt.mover)) {
        warn(fmt::format("A capture has only a radius ({}) and a height ({}), from which OpenAC builds spheres that "
                         "are not exactly the mover's.",
                         format_number(record.input.sphere_radius), format_number(record.input.sphere_height)));
    }
    if (rebuilt.mover.flags != request.mover.flags) {
        warn(fmt::format("A capture cannot express the flags {}; OpenAC sweeps with {}.",
                         to_string(request.mover.flags), to_string(rebuilt.mover.flags)));
    }
}

} // namespace

std::span<const Named<Era>> names_of(Era /*tag*/) {
    static constexpr auto names = std::to_array<Named<Era>>({{Era::Early, "early"}, {Era::Current, "current"}});
    return names;
}

Era likely_era(const ResolveRecord& record) {
    const bool early =
        record.input.sphere_height == early_height || (record.before && record.before->state.bits() == early_state);
    return early ? Era::Early : Era::Current;
}

Vec3 client_offset(const Vec3& client_point, const Vec3& local) {
    const Vec3 blocks = (client_point - local) / landblock_length;
    return is_finite(blocks) ? Vec3{std::round(blocks.x), std::round(blocks.y), 0} * landblock_length : zero_vector;
}

Vec3 client_offset(WorldView& view, CellId cell, const Vec3& client_point) {
    if (cell.is_land_cell()) {
        return client_offset(client_point, land_cell_center(cell));
    }
    const EnvCell* room = view.env_cell(cell);
    return room ? client_offset(client_point, room->position.frame.origin) : zero_vector;
}

Vec3 land_cell_center(CellId cell) {
    const LandCoord coord = LandCoord::of(cell);
    return Vec3{coord.x % cells_per_side + 0.5, coord.y % cells_per_side + 0.5, 0} * land_cell_length;
}

SweepRequest to_sweep_request(const ResolveRecord& record, Era era, const Vec3& offset) {
    const ResolveInput& input = record.input;
    SweepRequest request{
        recorded_mover(input), {input.cell, Frame(input.current - offset)}, {input.cell, Frame(input.target - offset)}};
    if (input.on_ground && (era == Era::Early || !record.before)) {
        request.mover.flags = request.mover.flags | MoverFlags{MoverFlag::Contact, MoverFlag::OnWalkable};
    }
    if (!record.before) {
        return request;
    }

    const ResolveBody& body = *record.before;
    const Contact contact = local_contact(body.contact.value, input.cell, offset);
    if (era == Era::Early) {
        set_up_early(request, record, contact);
    } else {
        set_up_current(request, body, contact);
    }
    // init_sliding_normal levels and normalises it.
    if (body.transient.has(TransientFlag::Sliding) && length_squared(body.sliding_normal) > epsilon * epsilon) {
        request.sliding = body.sliding_normal;
    }
    return request;
}

std::optional<Mover> with_human_spheres(Mover mover, const ResolveInput& input) {
    const Mover human = human_mover();
    const Sphere& head = human.spheres[1];
    const float scale = input.sphere_radius / head.radius;
    const float headroom = input.sphere_height / scale - (head.center.z + head.radius);
    const bool is_human = std::abs(headroom) <= epsilon || std::abs(headroom - human_headroom) <= epsilon;
    if (!is_human) {
        return std::nullopt;
    }
    mover.set_spheres(human.used_spheres());
    mover.scale = scale;
    return mover;
}

std::optional<Mover> as_scaled_character(const Mover& mover, const ResolveInput& input) {
    const Mover human = human_mover();
    const float scale = input.step_up / human.step_up;
    std::optional<Mover> character = with_human_spheres(mover, input);
    if (!character || character->scale != 1 || !(scale > 0) ||
        std::abs(input.step_down - scale * human.step_down) > epsilon) {
        return std::nullopt;
    }
    character->scale = scale;
    return character;
}

ResolveRecord make_resolve_record(const SweepRequest& request, const SweepResult& result, std::int64_t tick,
                                  std::vector<std::string>& warnings) {
    constexpr std::int64_t ticks_per_second = 30;
    const CellId start = request.from.cell;
    ResolveRecord record{tick, tick * 1000 / ticks_per_second, input_of(request)};
    record.before = body_before(request, record.input.target);
    record.after = body_after(*record.before, result, start);
    record.result = {result.position.origin_in(start.landblock()), result.position.cell,
                     result.collisions.contact_plane.valid || result.flags.has(MoverFlag::OnWalkable) ||
                         (!result.ok && record.input.on_ground),
                     result.collisions.collision_normal.get()};
    warn_of_losses(request, record, warnings);
    return record;
}

} // namespace sweepscope::formats
