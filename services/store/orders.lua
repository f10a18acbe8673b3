-- Replace one player's orders, or with an empty body remove them, if they are still as read.
local orders = KEYS[1]
local joined, read, body = unpack(ARGV)

if (redis.call('HGET', orders, joined) or '') ~= read then
  return 0
end
if body == '' then
  redis.call('HDEL', orders, joined)
else
  redis.call('HSET', orders, joined, body)
end
return 1
