#include "core/tools/history/number_search.h"

#include <algorithm>
#include <cmath>

namespace sweepscope::history {
namespace {

constexpr int most_iterations = 14;
constexpr int most_halvings = 20;
constexpr int most_decimals = 4;
/// A number that leaves more than this share of a squared miss has little to do with it.
constexpr double most_left_over = 0.9;

class NumberSearch {
public:
    NumberSearch(const History& history, const Hypothesis& hypothesis, const QuantityRow& row, float retail,
                 Progress& progress)
        : history_(history), hypothesis_(hypothesis), row_(row), retail_(retail), progress_(progress),
          reach_(agreeing_moments(history, hypothesis, progress)) {}

    std::optional<Hypothesis> run() {
        if (row_.spacing > 0) {
            scan();
        } else {
            row_.quantity == Quantity::RunRate ? bisect() : converge();
            round_best();
        }
        return best_ ? std::optional(hypothesis_.with(*best_)) : std::nullopt;
    }

private:
    Hypothesis with(float value) const { return hypothesis_.with({row_.quantity, value, retail_}); }

    /// Returns how far it gets, and keeps it if that is the furthest yet.
    std::size_t try_value(float value) {
        const std::size_t reach = agreeing_moments(history_, with(value), progress_);
        if (reach > reach_) {
            reach_ = reach;
            best_ = {row_.quantity, value, retail_};
        }
        return reach;
    }

    void scan() {
        const long steps = std::lround((row_.most - row_.least) / row_.spacing);
        bool in_best_range = false;
        for (long step = 0; step <= steps; ++step) {
            const float value = row_.least + static_cast<float>(step) * row_.spacing;
            const bool is_as_good = try_value(value) == reach_ && best_;
            in_best_range = is_as_good && (in_best_range || best_->value == value);
            if (in_best_range && value != best_->value && row_.quantity != Quantity::Delay) {
                best_->up_to = value;
            }
        }
    }

    /// The change of value that comes nearest to cancelling the miss at a moment, if the miss follows it in a line.
    std::optional<float> correction(float value, float nudge, std::size_t moment) const {
        const std::optional<MomentComparison> here = miss_at(history_, with(value), moment, progress_);
        const std::optional<MomentComparison> there = miss_at(history_, with(value + nudge), moment, progress_);
        if (!here || !there) {
            return std::nullopt;
        }
        double slope_squared = 0;
        double along = 0;
        double miss_squared = 0;
        for (std::size_t i = 0; i < here->offsets.size(); ++i) {
            const double miss = here->offsets[i];
            const double slope = (there->offsets[i] - miss) / nudge;
            slope_squared += slope * slope;
            along += slope * miss;
            miss_squared += miss * miss;
        }
        const bool helps = along * along > (1 - most_left_over) * miss_squared * slope_squared;
        return helps ? std::optional(static_cast<float>(-along / slope_squared)) : std::nullopt;
    }

    /// Newton's method, always on the first moment that does not agree. That comes later each time, and so tells more.
    void converge() {
        float value = hypothesis_.value_of(row_.quantity).value_or(retail_);
        std::size_t moment = reach_;
        float change = value;
        for (int iteration = 0; iteration < most_iterations && moment < history_.moments(); ++iteration) {
            const float size = std::max(value, 0.1f);
            const float nudge = std::clamp(std::abs(change), 0.002f * size, 0.05f * size);
            const std::optional<float> wanted = correction(value, value - nudge < row_.least ? nudge : -nudge, moment);
            change = wanted ? std::clamp(value + *wanted, row_.least, row_.most) - value : 0;
            if (change == 0) {
                break;
            }
            value += change;
            moment = try_value(value);
        }
    }

    /// An animation moves a body by whole frames, so a small change of rate has no slope. A large one shows the way.
    void bisect() {
        float value = hypothesis_.value_of(row_.quantity).value_or(retail_);
        std::size_t moment = reach_;
        float low = row_.least;
        float high = row_.most;
        for (int halving = 0; halving < most_halvings && moment < history_.moments(); ++halving) {
            const std::optional<float> wanted = correction(value, value / 2, moment);
            if (!wanted) {
                break;
            }
            (*wanted > 0 ? low : high) = value;
            value = (low + high) / 2;
            moment = try_value(value);
        }
    }

    /// Constants are typed by people, so the shortest that does as well is the likeliest.
    void round_best() {
        for (int decimals = 0; best_ && decimals <= most_decimals; ++decimals) {
            const double unit = std::pow(10.0, decimals);
            const auto rounded = static_cast<float>(std::round(best_->value * unit) / unit);
            if (rounded >= row_.least && try_value(rounded) == reach_) {
                best_->value = rounded;
                return;
            }
        }
    }

    const History& history_;
    const Hypothesis& hypothesis_;
    const QuantityRow& row_;
    float retail_;
    Progress& progress_;
    std::size_t reach_;
    std::optional<WrongNumber> best_;
};

} // namespace

std::optional<Hypothesis> with_best_number(const History& history, const Hypothesis& hypothesis, const QuantityRow& row,
                                           Progress& progress) {
    const std::optional<float> retail = history.retail_number(row.quantity, hypothesis.rules);
    return retail ? NumberSearch(history, hypothesis, row, *retail, progress).run() : std::nullopt;
}

} // namespace sweepscope::history
