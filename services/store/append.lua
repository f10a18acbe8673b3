-- Append one commit, or nothing. A script that fails keeps its earlier writes, so every check
-- comes first. The commit is opaque bytes.
local commits, archive, beside, retries, outbox, behind, tables = unpack(KEYS)
local id, seq, previous, body, hash, key, fingerprint, request, sweep_at, channel = unpack(ARGV)

local earlier = redis.call('HGET', retries, key)
if earlier then
  return earlier
end
if (redis.call('HGET', beside, 'hash') or '') ~= previous or redis.call('EXISTS', archive) == 1 then
  return 0
end

redis.call('XADD', commits, seq .. '-0', 'body', body, 'hash', hash)
redis.call('HSET', beside, 'hash', hash, unpack(ARGV, 11))
redis.call('HSET', retries, key, seq .. ' ' .. fingerprint)
if previous == '' then
  redis.call('SADD', tables, id)
end
-- The outbox is the fast way to the workers. The mark in `behind` is the sure one, which is why
-- the outbox may be capped.
redis.call('XADD', outbox, 'MAXLEN', '~', 10000, '*', 'table', id, 'seq', seq, 'request', request)
redis.call('ZADD', behind, 'NX', sweep_at, id)
redis.call('PUBLISH', channel, seq .. ' ' .. hash)
return 1
