#include "core/engine/motion/interpolation.h"

#include "core/engine/motion/controls.h"
#include "core/engine/motion/placement.h"

namespace sweepscope {
namespace {

constexpr float arrival_distance = 0.05f;
constexpr float close_enough_distance = 0.2f;
constexpr std::size_t queue_limit = 20;
constexpr int ticks_per_judgement = 5;
constexpr float least_progress_share = 0.3f;
constexpr int failures_to_blip = 4;

bool uses_queue(const Stage& stage, const Body& body) {
    return !(body.remote && stage.rules().remote_synthetic_velocity);
}

int queued_count(const InterpolationManager& manager) {
    return static_cast<int>(manager.queue.size());
}

float catch_up_speed(const Body& body, const Rules& rules) {
    const float speed = body.locomotion ? 8 * run_rate(*body.locomotion, rules) : 0;
    return speed < epsilon ? 7.5f : speed;
}

void node_completed(Body& body, bool success) {
    InterpolationManager& manager = body.following.interpolation;
    manager.frame_counter = 0;
    manager.progress_quantum = 0;
    const Position node = manager.queue.front();
    manager.queue.erase(manager.queue.begin());

    if (!manager.queue.empty()) {
        manager.original_distance = distance(body.position, manager.queue.front());
    } else if (success) {
        stop_interpolating(manager);
    } else {
        manager.blipto_position = node;
        manager.original_distance = InterpolationManager::unjudged_distance;
    }
}

void arrive(const Stage& stage, Body& body, float left) {
    stage.report(body.id(), RemoteChanged{RemoteChange::Arrived, body.following.interpolation.queue.front(), left});
    node_completed(body, true);
}

/// False if the node at the head of the queue was given up.
bool judge_progress(const Stage& stage, Body& body, float left, float speed) {
    InterpolationManager& manager = body.following.interpolation;
    // Quirk: a fresh queue's original distance is huge, so its first judgement always passes.
    const float progress = manager.original_distance - left;
    const bool passed = body.following.sticky.target ||
                        (progress >= epsilon && progress / manager.progress_quantum / speed >= least_progress_share);
    RemoteChanged judgement{RemoteChange::JudgementPassed, manager.queue.front(), progress,
                            least_progress_share * speed * manager.progress_quantum, manager.node_fail_counter};
    if (passed) {
        stage.report(body.id(), judgement);
        manager.frame_counter = 0;
        manager.progress_quantum = 0;
        manager.original_distance = left;
    } else if (left < close_enough_distance) {
        arrive(stage, body, left);
    } else {
        judgement.change = RemoteChange::JudgementFailed;
        judgement.count = ++manager.node_fail_counter;
        stage.report(body.id(), judgement);
        node_completed(body, false);
    }
    return passed;
}

} // namespace

float blip_distance(const Body& body) {
    if (!body.position.cell.is_indoors()) {
        return 100;
    }
    return body.remote ? 20 : 25;
}

void interpolate_to(const Stage& stage, Body& body, Position target, bool keep_heading) {
    InterpolationManager& manager = body.following.interpolation;
    std::vector<Position>& queue = manager.queue;
    const float from_body = distance(body.position, target);
    const float from_last = queue.empty() ? from_body : distance(queue.back(), target);

    if (from_last > blip_distance(body)) {
        manager.node_fail_counter = failures_to_blip;
        stage.report(body.id(), RemoteChanged{RemoteChange::QueuedTooFar, target, from_last, blip_distance(body)});
    } else if (from_body <= arrival_distance) {
        if (!keep_heading) {
            face(stage, body, target.frame.get_heading());
        }
        stop_interpolating(manager);
        stage.report(body.id(), RemoteChanged{RemoteChange::AlreadyThere, target, from_body, arrival_distance});
        return;
    } else {
        while (!queue.empty() && distance(queue.back(), target) < arrival_distance) {
            queue.pop_back();
        }
        if (queue.size() >= queue_limit) {
            queue.erase(queue.begin(), queue.end() - (queue_limit - 1));
        }
        manager.keep_heading = keep_heading;
        stage.report(body.id(), RemoteChanged{RemoteChange::Queued, target, from_body, 0, queued_count(manager) + 1});
    }
    if (manager.keep_heading) {
        target.frame.set_heading(body.position.frame.get_heading());
    }
    queue.push_back(target);
}

void stop_interpolating(InterpolationManager& manager) {
    manager.queue.clear();
    manager.frame_counter = 0;
    manager.node_fail_counter = 0;
    manager.progress_quantum = 0;
    manager.original_distance = InterpolationManager::unjudged_distance;
}

bool catch_up(const Stage& stage, Body& body, float quantum, Frame& offset) {
    InterpolationManager& manager = body.following.interpolation;
    if (manager.queue.empty() || !uses_queue(stage, body)) {
        return false;
    }
    const Position node = manager.queue.front();
    const float left = distance(body.position, node);
    if (!body.has(TransientFlag::Contact)) {
        stage.report(body.id(), RemoteChanged{RemoteChange::WaitsForContact, node, left});
        return false;
    }
    if (left < arrival_distance) {
        arrive(stage, body, left);
        return false;
    }

    const float speed = catch_up_speed(body, stage.rules());
    manager.progress_quantum += quantum;
    if (++manager.frame_counter >= ticks_per_judgement && !judge_progress(stage, body, left, speed)) {
        return false;
    }
    stage.report(body.id(), RemoteChanged{RemoteChange::CatchingUp, node, left, speed, queued_count(manager)});

    const Frame& frame = body.position.frame;
    offset = Frame(frame.globaltolocalvec(body.position.get_offset(node)));
    offset.set_rotate(node.frame.rotation() * glm::conjugate(frame.rotation()));
    const float size = length(offset.origin);
    if (size <= arrival_distance) {
        arrive(stage, body, size);
    }
    if (size > speed * quantum) {
        offset.origin *= speed * quantum / size;
    }
    if (manager.keep_heading) {
        offset.set_heading(0);
    }
    return true;
}

void blip_if_failing(const Stage& stage, Body& body) {
    InterpolationManager& manager = body.following.interpolation;
    const int failures = manager.node_fail_counter;
    if (failures < (manager.queue.empty() ? 1 : failures_to_blip) || !uses_queue(stage, body)) {
        return;
    }
    const Position target =
        manager.queue.empty() ? manager.blipto_position.value_or(body.position) : manager.queue.back();
    stage.report(body.id(), RemoteChanged{RemoteChange::Blipped, target, distance(body.position, target), 0, failures});
    if (set_position(stage, body, target, true, Purpose::Blip) == SetPositionResult::OK) {
        stop_interpolating(manager);
    }
}

} // namespace sweepscope
