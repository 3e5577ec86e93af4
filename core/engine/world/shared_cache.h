// A SharedCache hands any thread the one immutable value for a key, building it on first use.
#pragma once

#include "core/base/error.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace sweepscope {

template <class Key, class Value>
class SharedCache {
public:
    using Pointer = std::shared_ptr<const Value>;

    /// Beyond `capacity` it forgets the value used longest ago. Those who hold that value keep it.
    explicit SharedCache(std::size_t capacity = SIZE_MAX) : capacity_(capacity) {}

    /// `build` gives a Value, an optional one or a Pointer. An Error that it throws is remembered, and thrown again.
    template <class Build>
    Pointer get(const Key& key, const Build& build) {
        std::unique_lock lock(mutex_);
        auto found = entries_.find(key);
        if (found == entries_.end()) {
            // Building takes long and uses caches too. If two threads race, both build the same and the first is kept.
            lock.unlock();
            Entry built = make_entry(build);
            lock.lock();
            found = entries_.emplace(key, std::move(built)).first;
        }
        found->second.last_use = ++uses_;
        const Entry entry = found->second;
        if (entries_.size() > capacity_) {
            entries_.erase(
                std::ranges::min_element(entries_, {}, [](const auto& item) { return item.second.last_use; }));
        }
        if (entry.damage) {
            throw Error(*entry.damage);
        }
        return entry.value;
    }

private:
    struct Entry {
        Pointer value;
        std::optional<std::string> damage;
        std::uint64_t last_use = 0;
    };

    static Pointer share(Pointer value) { return value; }
    static Pointer share(std::optional<Value> value) {
        return value ? std::make_shared<const Value>(std::move(*value)) : nullptr;
    }

    template <class Build>
    static Entry make_entry(const Build& build) {
        try {
            return {share(build())};
        } catch (const Error& error) {
            return {nullptr, error.what()};
        }
    }

    std::mutex mutex_;
    std::map<Key, Entry> entries_;
    std::uint64_t uses_ = 0;
    std::size_t capacity_;
};

} // namespace sweepscope
