// A Process is another program, started with no shell, that is sent text and answers in lines.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope::conform {

/// A longer line is cut to this, so that memory stays bounded.
inline constexpr std::size_t output_line_limit = 4U << 20;

class Process {
public:
    /// `variables` are added to its environment. Throws Error if it cannot be started.
    Process(const std::vector<std::string>& command, const std::map<std::string, std::string>& variables);
    /// Ends it at once, if it is still running.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// It never blocks: the bytes go out during next_line.
    void send(std::string bytes);
    /// Its input is open, and little is waiting to go into it.
    bool wants_more() const;
    /// Closes its input once all has been sent.
    void close_input();
    bool input_closed() const;

    /// The next line of its stdout. None if there is none within `wait`.
    std::optional<std::string> next_line(std::chrono::milliseconds wait);

    /// No more lines will come.
    bool ended() const;
    bool ended_well() const;
    /// "exited with status 3".
    std::string ending() const;
    /// The last few thousand bytes of its stderr.
    const std::string& errors() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace sweepscope::conform
