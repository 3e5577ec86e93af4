#include "core/tools/captures/carried_state.h"

#include "core/tools/explain/phrases.h"

#include <algorithm>
#include <mutex>

namespace sweepscope::captures {
namespace {

/// Positions and normals that are nearer than this, on top of the tolerance, are the same.
constexpr float same_state = 0.002f;

/// Consecutive sweeps of one mover.
using Spell = std::vector<std::size_t>;

/// What one sweep hands on to the next.
struct HandedOn {
    Position position;
    std::optional<Contact> contact;
    std::optional<Vec3> sliding;
    int stationary_fall = 0;
};

HandedOn state_before(const SweepRequest& request) {
    return {request.from, request.contact ? request.contact : request.last_contact, request.sliding,
            request.stationary_fall};
}

/// A sweep that fails changes nothing.
HandedOn state_after(const SweepRequest& request, const SweepResult& result) {
    const CollisionInfo& found = result.collisions;
    return result.ok ? HandedOn{result.position, found.contact_plane.get(), found.sliding_normal.get(),
                                found.frames_stationary_fall}
                     : state_before(request);
}

/// The recorded move, made from another state.
SweepRequest made_from(const HandedOn& state, const SweepRequest& recorded, const Rules& rules) {
    SweepRequest request = recorded;
    const Vec3& origin = state.position.frame.origin;
    request.from = {state.position.cell, Frame(origin, recorded.from.frame.rotation())};
    request.to = {state.position.cell,
                  Frame(origin + recorded.from.get_offset(recorded.to), recorded.to.frame.rotation())};
    const bool is_leaving = recorded.last_contact && !recorded.contact;
    request.contact = is_leaving ? std::nullopt : state.contact;
    request.last_contact = is_leaving ? state.contact : std::nullopt;
    request.mover.flags.set(MoverFlag::Contact, request.contact.has_value());
    request.mover.flags.set(MoverFlag::OnWalkable,
                            request.contact && request.contact->plane.normal.z >= rules.floor_z());
    request.sliding = state.sliding;
    request.stationary_fall = state.stationary_fall;
    return request;
}

/// A sweep levels and normalises the normal that it is given.
bool same_sliding(const std::optional<Vec3>& a, const std::optional<Vec3>& b, float tolerance) {
    const auto levelled = [](const std::optional<Vec3>& normal) {
        return normalize_check_small(horizontal(normal.value_or(zero_vector))).value_or(zero_vector);
    };
    return length(levelled(a) - levelled(b)) <= tolerance;
}

/// Goes through a spell with the other engine's state and retail's side by side.
class Carrier {
public:
    Carrier(RecordReader& reader, const Listing& listing, std::span<const RecordCheck> checks)
        : reader_(reader), listing_(listing), checks_(checks),
          tolerance_(same_state + static_cast<float>(reader.world().options().tolerance)) {}

    std::optional<Inheritance> take(std::size_t index) {
        const Record record = reader_.read(index, true);
        if (record.verdict || !checks_[index].is_decided()) {
            previous_.reset();
            return std::nullopt;
        }
        const Reading& reading = record.readings[checks_[index].reading];
        const auto& request = std::get<SweepRequest>(reading.request);
        note_partings(request);

        const bool matches = checks_[index].agreement == Agreement::Matches;
        const bool is_stuck = listing_.entries[index].stuck();
        const HandedOn alone = run(request, reading);
        HandedOn carried = alone;
        std::optional<Inheritance> found;
        // Once the mover goes freely, where retail would have been by now says nothing of what it meets next.
        if (parted_at_ && (is_stuck || !matches)) {
            carried = run(made_from(previous_->carried, request, reader_.world().options().rules), reading);
            found = matches ? inheritance(request, reading, distance(previous_->carried.position, carried.position))
                            : std::nullopt;
        }
        previous_ = {index, formats::end_of(reading.answer, request.from), alone.sliding, carried};
        return found;
    }

    void break_off() { previous_.reset(); }

private:
    struct Previous {
        std::size_t index = 0;
        std::optional<Position> recorded_end;
        /// What retail leaves when it begins as the other engine did.
        std::optional<Vec3> sliding_alone;
        HandedOn carried;
    };

    HandedOn run(const SweepRequest& request, const Reading& reading) {
        return state_after(request, reader_.runner().run(request, reading.surroundings));
    }

    void note_partings(const SweepRequest& request) {
        const bool goes_on =
            previous_ && previous_->recorded_end && distance(*previous_->recorded_end, request.from) <= tolerance_;
        if (!goes_on || (distance(previous_->carried.position, request.from) <= tolerance_ &&
                         same_sliding(previous_->carried.sliding, request.sliding, tolerance_))) {
            parted_at_.reset();
            slid_at_.reset();
            return;
        }
        parted_at_ = parted_at_.value_or(previous_->index);
        if (!same_sliding(previous_->sliding_alone, request.sliding, tolerance_)) {
            slid_at_ = previous_->index;
        }
    }

    std::optional<Inheritance> inheritance(const SweepRequest& request, const Reading& reading, float moved) {
        const auto is_free = [wanted = distance(request.from, request.to)](float made) {
            return !Entry{.wanted = wanted, .moved = made}.stuck();
        };
        if (!is_free(moved)) {
            return std::nullopt;
        }
        const float gap = distance(previous_->carried.position, request.from);
        SweepRequest unslid = request;
        unslid.sliding.reset();
        if (slid_at_ && request.sliding && is_free(distance(request.from, run(unslid, reading).position))) {
            return Inheritance{*slid_at_, request.sliding, gap, moved};
        }
        return gap > tolerance_ ? std::optional(Inheritance{*parted_at_, std::nullopt, gap, moved}) : std::nullopt;
    }

    RecordReader& reader_;
    const Listing& listing_;
    std::span<const RecordCheck> checks_;
    float tolerance_;
    std::optional<Previous> previous_;
    /// The record after which the two states have not been the same, and the latest to leave a wrong sliding normal.
    std::optional<std::size_t> parted_at_;
    std::optional<std::size_t> slid_at_;
};

/// Each stretch in which a mover differs or is stuck, with the record before it, if a record from `first` on is stuck
/// in it and matches.
std::vector<Spell> stuck_spells(const Listing& listing, std::span<const RecordCheck> checks, std::size_t first) {
    std::map<ObjectId, Spell> by_mover;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        if (listing.entries[index].moves_body) {
            by_mover[listing.entries[index].mover].push_back(index);
        }
    }
    const auto is_troubled = [&](std::size_t index) {
        return checks[index].agreement == Agreement::Differs || listing.entries[index].stuck();
    };
    const auto is_suspect = [&](std::size_t index) {
        return index >= first && checks[index].agreement == Agreement::Matches && listing.entries[index].stuck();
    };
    std::vector<Spell> spells;
    for (const auto& [mover, records] : by_mover) {
        for (auto end = records.begin(); end != records.end();) {
            const auto begin = std::find_if(end, records.end(), is_troubled);
            end = std::find_if_not(begin, records.end(), is_troubled);
            if (std::any_of(begin, end, is_suspect)) {
                spells.emplace_back(begin == records.begin() ? begin : std::prev(begin), end);
            }
        }
    }
    return spells;
}

} // namespace

Inheritances find_inheritances(const Listing& listing, const ReplayWorld& world, std::span<const RecordCheck> checks,
                               std::size_t first, Progress& progress) {
    const std::vector<Spell> spells = stuck_spells(listing, checks, first);
    Inheritances all;
    std::mutex all_mutex;
    progress.start(spells.size());
    for_each_on_all_cores(listing, world, spells.size(), progress, [&](RecordReader& reader, std::size_t spell) {
        Carrier carrier(reader, listing, checks);
        for (const std::size_t index : spells[spell]) {
            progress.advance(0);
            try {
                if (const std::optional<Inheritance> found = carrier.take(index)) {
                    const std::scoped_lock lock(all_mutex);
                    all.emplace(index, *found);
                }
            } catch (const Error&) {
                carrier.break_off(); // retail's own way has led out of the world, or the file has changed
            }
        }
    });
    return all;
}

std::string record_reference(const Listing& listing, std::size_t index) {
    const Entry& entry = listing.entries.at(index);
    return fmt::format("record {} ({}, line {})", index + 1,
                       entry.name.empty() ? record_label(entry) : excerpt(entry.name), entry.line.number);
}

std::string describe(const Inheritance& inheritance, std::string_view origin) {
    const std::string reason =
        inheritance.sliding
            ? fmt::format("it starts with the sliding normal ({}), which {} left and retail does not",
                          format_vector(*inheritance.sliding), origin)
            : fmt::format("it starts {} from where retail has been since {}", explain::metres(inheritance.gap), origin);
    return fmt::format("It is stuck, and matches only because {}. With its own state carried along the recorded moves, "
                       "retail goes {} here.",
                       reason, explain::metres(inheritance.moved));
}

std::map<std::size_t, std::vector<std::size_t>> heirs_by_origin(const Inheritances& inheritances) {
    std::map<std::size_t, std::vector<std::size_t>> heirs;
    for (const auto& [index, inheritance] : inheritances) {
        heirs[inheritance.origin].push_back(index);
    }
    return heirs;
}

} // namespace sweepscope::captures
