#include "engine/pool/PoolProbe.h"

#include "engine/pool/StratumSession.h"
#include "engine/work/Text.h"

namespace rookery {

void probePool(const PoolSettings& pool, std::chrono::milliseconds timeout, QObject* owner,
               const std::function<void(bool, const QString&, const QString&)>& callback)
{
    const PoolUrl url = PoolUrl::parse(pool.url);
    auto* session = new StratumSession(pool, url, timeout, [](Severity, const QString&) {});
    session->setParent(owner);
    const auto finish = [session, callback](bool succeeded, const QString& sentence,
                                            const QString& fingerprint) {
        session->close();
        session->deleteLater();
        callback(succeeded, sentence, fingerprint);
    };
    QObject::connect(session, &StratumSession::ticketChanged, session, [=] {
        if (const auto ticket = session->ticket()) {
            finish(true,
                   Text::tr("%1 accepted the login in %2 ms and sent a job at difficulty %3.")
                       .arg(url.address())
                       .arg(session->latencyMs())
                       .arg(ticket->difficulty, 0, 'g', 4),
                   {});
        }
    });
    QObject::connect(session, &StratumSession::failed, session, [=](const PoolFailure& failure) {
        finish(false, Text::tr("Cannot mine on %1: %2.").arg(url.address(), failure.reason),
               failure.fingerprint);
    });
}

} // namespace rookery
