-- Clear a table's mark of being behind, unless it has had another commit. Then the mark stays,
-- but the sweep need not hurry: workers are evidently getting its messages.
local beside, behind, failures = unpack(KEYS)
local id, hash, sweep_at = unpack(ARGV)

if (redis.call('HGET', beside, 'hash') or '') == hash then
  -- A failure has healed, unless it is one that lasts while the table is at this very commit.
  local failure = redis.call('HGET', failures, id)
  if failure and string.sub(failure, 1, #hash) ~= hash then
    redis.call('HDEL', failures, id)
  end
  return redis.call('ZREM', behind, id)
end
redis.call('ZADD', behind, 'XX', sweep_at, id)
return 0
