-- Add one message to one feed, or to the two of a private message, unless its key has been used.
-- A feed is a sorted set and not a stream, because a stream keeps the bytes of a deleted entry.
local counts, used = KEYS[1], KEYS[2]
local key, fingerprint, body, kept, channel = unpack(ARGV)

local earlier = redis.call('HGET', used, key)
if earlier then
  return earlier
end

for index = 3, #KEYS do
  local feed, name = KEYS[index], ARGV[index + 3]
  local n = redis.call('HINCRBY', counts, name, 1)
  -- The sender's feed comes first, and the key is remembered for as long as that copy is.
  local line = n .. ' ' .. (index == 3 and key or '-') .. ' ' .. body
  redis.call('ZADD', feed, n, line)
  redis.call('HSETNX', used, key, n .. ' ' .. fingerprint)
  if redis.call('ZCARD', feed) > tonumber(kept) then
    redis.call('HDEL', used, string.match(redis.call('ZPOPMIN', feed)[1], '^%d+ (%S+)'))
  end
  redis.call('PUBLISH', channel, name .. ' ' .. line)
end
return redis.call('HGET', used, key)
