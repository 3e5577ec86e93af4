#include "core/model/trace/run_trace.h"

#include "core/model/scenario/run.h"
#include "core/model/trace/trace_queries.h"
#include "core/model/trace/trace_recorder.h"

#include <algorithm>

namespace sweepscope {
namespace {

bool starts_sliding(const Trace& trace) {
    const auto* request = trace.sweeps.empty() ? nullptr : std::get_if<SweepRequest>(&trace.sweeps.front().request);
    return request != nullptr && request->sliding && trace.sweeps.front().purpose == Purpose::Move;
}

/// The hit whose normal the trace's last committed sweep hands on to the next tick; none if it commits no sweep.
std::optional<EarlierHit> hit_handed_on(const Trace& trace) {
    std::optional<EarlierHit> hit;
    for (const TracedSweep& sweep : trace.sweeps) {
        if (sweep.result && sweep.result->ok && sweep.events.begin < sweep.events.end) {
            hit = EarlierHit{trace.tick, source_of(trace, sweep.events.end - 1, SweepField::CollisionNormal),
                             sweep.result->collisions.collision_normal.value};
        }
    }
    return hit;
}

std::vector<Element> elements_named(const Trace& trace) {
    std::vector<Element> named{Element::of(trace.actor), trace.earlier_hit.value_or(EarlierHit{}).element};
    for (const TraceEvent& event : trace.events) {
        if (const auto* entered = event.as<CallEntered>(); entered && entered->call == Call::FindObjCollisions) {
            named.push_back(entered->subject);
        }
    }
    for (const MotionEvent& event : trace.motion) {
        if (const auto* remote = std::get_if<RemoteChanged>(&event)) {
            named.push_back(Element::of(remote->other));
        } else if (const auto* door = std::get_if<DoorChanged>(&event)) {
            named.push_back(Element::of(door->holder));
        }
    }
    return named;
}

class RunTracer : public TickObserver {
public:
    RunTracer(const Run& run, const TraceScan& scan, const std::function<bool(Trace&)>& visit, Progress* progress)
        : run_(run), scan_(scan), visit_(visit), progress_(progress), view_(run.world(), run.scenario().rules),
          takes_(scan.actors.size()) {
        for (const Spawn& spawn : run.cast().spawns) {
            names_[spawn.id] = spawn.name;
        }
        for (const Track& track : run.tracks()) {
            names_[track.id] = run.name_of(track.id);
        }
    }

    /// A trace may be cut short by a budget that the untraced run never met. The replay then goes on from the next
    /// tick.
    void replay() {
        const Tick last = std::min(scan_.last, run_.last_tick());
        for (tick_ = std::max(scan_.first, run_.first_tick()); tick_ <= last; ++tick_) {
            try {
                run_.replay(tick_, last, *this);
                return;
            } catch (const Error& failure) {
                if (!deliver(DynamicObjects(), failure.what())) {
                    return;
                }
            }
        }
    }

    void tick_began(Tick tick) override { tick_ = tick; }

    void on_motion(ObjectId actor, const MotionEvent& event) override {
        if (Take* take = take_of(actor)) {
            take->motion.push_back(event);
        }
    }

    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& objects) override {
        Take* take = take_of(start.actor);
        if (!take || std::holds_alternative<OverlapRequest>(start.request)) {
            return nullptr;
        }
        if (scan_.with_objects && !take->objects) {
            take->objects = objects;
        }
        if (const auto* sweep = std::get_if<SweepRequest>(&start.request)) {
            take->recorder.begin_sweep(*sweep, start.purpose);
        } else {
            take->recorder.begin_sweep(std::get<PlacementRequest>(start.request), start.purpose);
        }
        return &take->recorder;
    }

    void sweep_ended(const SweepStart& start, const SweepResult& result) override {
        if (Take* take = take_of(start.actor); take && !std::holds_alternative<OverlapRequest>(start.request)) {
            take->recorder.end_sweep(result);
        }
    }

    bool tick_ended(const State& state) override { return deliver(state.objects, {}); }

private:
    /// One actor's share of the tick that is running.
    struct Take {
        TraceRecorder recorder;
        std::vector<MotionEvent> motion;
        std::optional<DynamicObjects> objects;
        /// It lasts from tick to tick.
        std::optional<EarlierHit> earlier_hit;
    };

    Take* take_of(ObjectId actor) {
        const auto found = std::ranges::find(scan_.actors, actor);
        return found == scan_.actors.end() ? nullptr : &takes_[static_cast<std::size_t>(found - scan_.actors.begin())];
    }

    bool deliver(const DynamicObjects& objects, const std::string& error) {
        for (const ObjectId actor : scan_.actors) {
            Take& take = *take_of(actor);
            Trace trace = take.recorder.take();
            trace.tick = tick_;
            trace.actor = actor;
            trace.motion = std::exchange(take.motion, {});
            trace.rules = run_.scenario().rules;
            trace.error = error;
            if (take.objects) {
                trace.objects = *std::exchange(take.objects, std::nullopt);
            } else if (scan_.with_objects) {
                trace.objects = objects;
            }
            recall_earlier_hit(take, trace);
            trace.misfit = misfit_of(trace, objects);
            label(trace);
            if (!visit_(trace)) {
                return false;
            }
        }
        view_.trim();
        if (progress_) {
            progress_->advance();
        }
        return true;
    }

    /// A body whose centre is in no cell is given up before any placement is made for it.
    std::optional<Misfit> misfit_of(const Trace& trace, const DynamicObjects& objects) {
        const ScenarioMover* mover = run_.scenario().find_mover(trace.actor);
        for (std::size_t i = 1; mover && i < trace.motion.size(); ++i) {
            const auto* placed = std::get_if<Placed>(&trace.motion[i]);
            if (placed && std::holds_alternative<BodyLost>(trace.motion[i - 1])) {
                return find_misfit(sweeper_, objects, make_body(run_.cast(), *mover).mover, placed->asked);
            }
        }
        return misfit_in(trace, sweeper_, objects);
    }

    void recall_earlier_hit(Take& take, Trace& trace) const {
        if (starts_sliding(trace)) {
            if (!take.earlier_hit && !looking_back_) {
                take.earlier_hit = look_back(trace.actor);
            }
            trace.earlier_hit = take.earlier_hit;
        }
        if (const std::optional<EarlierHit> hit = hit_handed_on(trace)) {
            take.earlier_hit = hit;
        }
    }

    /// Replays the actor's last committed sweep before this tick.
    std::optional<EarlierHit> look_back(ObjectId actor) const {
        const std::optional<std::size_t> track = run_.find_track(actor);
        for (Tick tick = tick_ - 1; track && tick >= run_.first_tick(); --tick) {
            const Sample& sample = run_.sample(*track, tick);
            if (!sample.has(SampleFlag::Swept) || sample.has(SampleFlag::SweepFailed)) {
                continue;
            }
            std::optional<EarlierHit> hit;
            const TraceScan scan{tick, tick, {actor}};
            const std::function<bool(Trace&)> keep = [&hit](const Trace& earlier) {
                hit = hit_handed_on(earlier);
                return false;
            };
            RunTracer earlier(run_, scan, keep, nullptr);
            earlier.looking_back_ = true;
            earlier.replay();
            return hit;
        }
        return std::nullopt;
    }

    void label(Trace& trace) {
        const auto add = [&trace](const auto& named) {
            trace.labels.try_emplace(ObjectRef::spawn(named.first), object_label(named.second, named.first));
        };
        if (scan_.with_objects) {
            std::ranges::for_each(names_, add);
        } else {
            for (const Element& element : elements_named(trace)) {
                if (const auto named = names_.find(element.object.value_or(ObjectRef{}).id()); named != names_.end()) {
                    add(*named);
                }
            }
        }
        label_statics(trace, view_);
    }

    const Run& run_;
    const TraceScan& scan_;
    const std::function<bool(Trace&)>& visit_;
    Progress* progress_;
    WorldView view_;
    Sweeper sweeper_{view_};
    std::map<ObjectId, std::string_view> names_;
    std::vector<Take> takes_;
    Tick tick_ = 0;
    bool looking_back_ = false;
};

} // namespace

Trace trace_tick(const Run& run, int tick, ObjectId actor) {
    const Tick clamped = std::max(run.first_tick(), std::min(tick, run.last_tick()));
    Trace kept;
    scan_traces(run, {clamped, clamped, {actor}, true}, [&kept](Trace& trace) {
        kept = std::move(trace);
        return false;
    });
    return kept;
}

void scan_traces(const Run& run, const TraceScan& scan, const std::function<bool(Trace&)>& visit, Progress* progress) {
    RunTracer(run, scan, visit, progress).replay();
}

} // namespace sweepscope
