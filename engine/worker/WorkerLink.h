#pragma once

#include "engine/worker/Messages.h"

#include <QObject>

#include <memory>

namespace rookery::worker {

/// The engine's end of a worker.
class WorkerLink : public QObject {
    Q_OBJECT

public:
    /// Ends the worker at once. No signal follows, and it is safe inside one.
    struct Ender {
        void operator()(WorkerLink* link) const;
    };
    using Pointer = std::unique_ptr<WorkerLink, Ender>;

    /// Starts `program` as a child process or, if that is empty, the same loop on a thread.
    static Pointer start(const QString& program);

    virtual void send(const Command& command) = 0;

Q_SIGNALS:
    /// A worker that dies or cannot start reports a Failure too.
    void reported(const rookery::worker::Report& report);

protected:
    virtual void end() = 0;
};

} // namespace rookery::worker
