-- Clear a table's mark of being behind, unless it has had another commit. Then the mark stays,
-- but the sweep need not hurry: workers are evidently getting its messages.
local beside, behind = unpack(KEYS)
local id, hash, sweep_at = unpack(ARGV)

if (redis.call('HGET', beside, 'hash') or '') == hash then
  return redis.call('ZREM', behind, id)
end
redis.call('ZADD', behind, 'XX', sweep_at, id)
return 0
