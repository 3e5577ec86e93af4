#include "core/tools/conform/process.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <uv.h>

#include <csignal>
#include <deque>

namespace sweepscope::conform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t stderr_kept = 4000;
constexpr std::size_t bytes_queued = 256U << 10;
// Its exit and the end of each of its pipes are noticed in any order, and a child of its own may hold a pipe open.
constexpr std::chrono::milliseconds time_to_end{500};

template <class To, class From>
To* as(From* handle) {
    return reinterpret_cast<To*>(handle); // NOLINT(*-reinterpret-cast): libuv's handles begin with their base
}

void require_success(int status, std::string_view program) {
    if (status < 0) {
        fail("the engine {} cannot be started: {}", excerpt(program), uv_strerror(status));
    }
}

std::vector<std::string> environment_with(std::map<std::string, std::string> variables) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    uv_os_environ(&items, &count);
    for (const uv_env_item_t& item : std::span(items, static_cast<std::size_t>(count))) {
        variables.emplace(item.name, item.value);
    }
    uv_os_free_environ(items, count);
    std::vector<std::string> entries;
    entries.reserve(variables.size());
    for (const auto& [name, value] : variables) {
        entries.push_back(fmt::format("{}={}", name, value));
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

struct PendingWrite {
    uv_write_t request{};
    std::string bytes;
};

} // namespace

struct Process::Handles {
    uv_loop_t loop{};
    uv_process_t process{};
    uv_timer_t timer{};
    uv_signal_t broken_pipe{};
    /// Its stdin, stdout and stderr.
    std::array<uv_pipe_t, 3> pipes{};
    std::array<char, 1 << 16> buffer{};

    std::deque<PendingWrite> writes;
    bool closing_input = false;
    std::deque<std::string> lines;
    std::string unfinished_line;
    std::string errors;
    int open_outputs = 2;
    std::optional<std::pair<std::int64_t, int>> status_and_signal;
    std::optional<Clock::time_point> began_to_end;

    template <class Handle>
    static Handles& of(Handle* handle) {
        return *static_cast<Handles*>(handle->loop->data);
    }

    Handles() {
        require_success(uv_loop_init(&loop), "");
        loop.data = this;
        uv_timer_init(&loop, &timer);
        std::ranges::for_each(pipes, [this](uv_pipe_t& pipe) { uv_pipe_init(&loop, &pipe, 0); });
    }
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        uv_walk(&loop, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }

    static void close(uv_handle_t* handle) {
        if (uv_is_closing(handle) == 0) {
            uv_close(handle, nullptr);
        }
    }

    void close_input_if_due() {
        if (closing_input && writes.empty()) {
            close(as<uv_handle_t>(pipes.data()));
        }
    }

    void wait(std::chrono::milliseconds longest) {
        uv_update_time(&loop);
        const auto ticks = static_cast<std::uint64_t>(longest.count());
        uv_timer_start(&timer, [](uv_timer_t*) {}, ticks, ticks);
        uv_run(&loop, UV_RUN_ONCE);
    }

    void take_output(std::string_view bytes) {
        for (bool first = true; const std::string_view piece : split(bytes, '\n')) {
            if (!std::exchange(first, false)) {
                lines.push_back(std::exchange(unfinished_line, {}));
            }
            unfinished_line += piece.substr(0, output_line_limit - unfinished_line.size());
        }
    }

    static void on_read(uv_stream_t* stream, ssize_t size, const uv_buf_t* bytes) {
        Handles& self = of(stream);
        const bool is_stdout = stream == as<uv_stream_t>(&self.pipes[1]);
        if (size < 0) {
            uv_read_stop(stream);
            --self.open_outputs;
            if (is_stdout) {
                self.take_output("\n");
                self.began_to_end = Clock::now();
            }
        } else if (is_stdout) {
            self.take_output({bytes->base, static_cast<std::size_t>(size)});
        } else {
            self.errors.append(bytes->base, static_cast<std::size_t>(size));
            self.errors.erase(0, self.errors.size() - std::min(self.errors.size(), stderr_kept));
        }
    }

    static void on_exit(uv_process_t* process, std::int64_t status, int signal) {
        of(process).status_and_signal = {status, signal};
        of(process).began_to_end = Clock::now();
    }

    // The pipes are real ones, not libuv's usual sockets, which a program cannot open as /dev/stdin.
    int spawn(uv_process_options_t options) {
        std::array<uv_stdio_container_t, 3> streams{};
        int status = 0;
        for (std::size_t i = 0; i < pipes.size() && status == 0; ++i) {
            std::array<uv_file, 2> ends{};
            status = uv_pipe(ends.data(), i == 0 ? 0 : UV_NONBLOCK_PIPE, i == 0 ? UV_NONBLOCK_PIPE : 0);
            if (status == 0) {
                streams[i] = {UV_INHERIT_FD, {.fd = ends[i == 0 ? 0 : 1]}};
                status = uv_pipe_open(&pipes[i], ends[i == 0 ? 1 : 0]);
            }
        }
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        status = status == 0 ? uv_spawn(&loop, &process, &options) : status;
        for (const uv_stdio_container_t& stream : streams) {
            if (uv_fs_t request; stream.flags == UV_INHERIT_FD) {
                uv_fs_close(&loop, &request, stream.data.fd, nullptr);
                uv_fs_req_cleanup(&request);
            }
        }
        return status;
    }
};

Process::Process(const std::vector<std::string>& command, const std::map<std::string, std::string>& variables)
    : handles_(std::make_unique<Handles>()) {
    std::vector<std::string> words = command;
    std::vector<std::string> environment = environment_with(variables);
    std::vector<char*> arguments = null_terminated(words);
    std::vector<char*> entries = null_terminated(environment);
    uv_process_options_t options{Handles::on_exit, arguments[0], arguments.data(), entries.data()};
#ifdef _WIN32
    options.flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE;
#else
    // It gets a process group of its own, so that a launcher such as `dotnet run` is ended with the engine.
    options.flags = UV_PROCESS_DETACHED;
    uv_signal_init(&handles_->loop, &handles_->broken_pipe);
    uv_signal_start(&handles_->broken_pipe, [](uv_signal_t*, int) {}, SIGPIPE);
#endif
    require_success(handles_->spawn(options), command.front());
    const auto lend_buffer = [](uv_handle_t* pipe, std::size_t, uv_buf_t* lent) {
        auto& buffer = Handles::of(pipe).buffer;
        *lent = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
    };
    for (uv_pipe_t& pipe : std::span(handles_->pipes).subspan(1)) {
        uv_read_start(as<uv_stream_t>(&pipe), lend_buffer, Handles::on_read);
    }
}

Process::~Process() {
#ifdef _WIN32
    uv_process_kill(&handles_->process, SIGKILL);
#else
    uv_kill(-handles_->process.pid, SIGKILL);
#endif
    const auto deadline = Clock::now() + time_to_end;
    while (!handles_->status_and_signal && Clock::now() < deadline) {
        handles_->wait(time_to_end);
    }
}

void Process::send(std::string bytes) {
    PendingWrite& write = handles_->writes.emplace_back(PendingWrite{.bytes = std::move(bytes)});
    const uv_buf_t buffer = uv_buf_init(write.bytes.data(), static_cast<unsigned>(write.bytes.size()));
    const auto on_written = [](uv_write_t* request, int status) {
        Handles& self = Handles::of(request->handle);
        self.writes.pop_front();
        self.closing_input |= status < 0;
        self.close_input_if_due();
    };
    if (uv_write(&write.request, as<uv_stream_t>(handles_->pipes.data()), &buffer, 1, on_written) < 0) {
        handles_->writes.pop_back();
        close_input();
    }
}

bool Process::wants_more() const {
    std::size_t waiting = 0;
    std::ranges::for_each(handles_->writes, [&](const PendingWrite& write) { waiting += write.bytes.size(); });
    return !handles_->closing_input && waiting < bytes_queued;
}

void Process::close_input() {
    handles_->closing_input = true;
    handles_->close_input_if_due();
}

bool Process::input_closed() const {
    return handles_->closing_input;
}

std::optional<std::string> Process::next_line(std::chrono::milliseconds wait) {
    if (handles_->lines.empty()) {
        handles_->wait(wait);
    }
    if (handles_->lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(handles_->lines.front());
    handles_->lines.pop_front();
    return line;
}

bool Process::ended() const {
    const Handles& state = *handles_;
    return state.lines.empty() && state.began_to_end &&
           ((state.status_and_signal && state.open_outputs == 0) || Clock::now() > *state.began_to_end + time_to_end);
}

bool Process::ended_well() const {
    return handles_->status_and_signal == std::pair<std::int64_t, int>{0, 0};
}

std::string Process::ending() const {
    if (!handles_->status_and_signal) {
        return "closed its output";
    }
    const auto [status, signal] = *handles_->status_and_signal;
    if (signal != 0) {
        return fmt::format("was ended by signal {}", signal);
    }
    // Windows gives a crash as a status such as 0xC0000005.
    return status > 0xFFFF ? fmt::format("exited with status 0x{:08X}", status)
                           : fmt::format("exited with status {}", status);
}

const std::string& Process::errors() const {
    return handles_->errors;
}

} // namespace sweepscope::conform
